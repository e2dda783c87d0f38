/** The nodes and lines of the page, tied to their SVG elements and to their entries in the layout. */
export class Model {
  #names;

  constructor({ nodes, names, covers, layout }, svg) {
    this.layout = layout;
    this.#names = names;
    const places = layout.diagrams.flatMap((diagram) => diagram.nodes);
    const [shapes, paths] = ['.nodes > g', '.edges > path'].map((selector) => svg.querySelectorAll(selector));
    this.nodes = nodes.map((node, index) => ({
      ...node,
      place: places[index],
      element: shapes[index],
      upper: [],
      lower: [],
    }));
    this.edges = covers.map(([below, above], index) => {
      const [lower, upper] = [this.nodes[below], this.nodes[above]];
      lower.upper.push(upper);
      upper.lower.push(lower);
      return { lower, upper, element: paths[index] };
    });
  }

  /** A node and all that lies on its `upper` or `lower` side. */
  reach(start, side) {
    const reached = new Set([start]);
    for (const node of reached) for (const next of node[side]) reached.add(next);
    return reached;
  }

  /** The names in a set, which comes as a list of numbers or as bits in base 64. */
  namesIn(set) {
    const has = this.#membership(set);
    return Array.isArray(set) ? set.map((number) => this.#names[number]) : this.#names.filter((_, at) => has(at));
  }

  /** The nodes with this name in a side or, failing any such name, with a name that contains the text. */
  search(text) {
    const sought = text.trim().toLowerCase();
    if (sought === '') return [];
    const like = [...this.#names.keys()].filter((at) => this.#names[at].toLowerCase().includes(sought));
    const same = like.filter((at) => this.#names[at].toLowerCase() === sought);
    const numbers = same.length > 0 ? same : like;
    const spaceless = (words) => words.toLowerCase().replaceAll(' ', '');
    const isInLabel = (node) => spaceless(node.text).includes(spaceless(sought));
    if (numbers.length === 0) return this.nodes.filter(isInLabel);
    const found = this.nodes.filter(({ extent = [], intent = [] }) =>
      [...extent, ...intent].some((set) => numbers.some(this.#membership(set))),
    );
    return found.sort((left, right) => isInLabel(right) - isInLabel(left));
  }

  /** Moves a node, but never past a neighbour above or below, and straightens its lines. */
  move(node, x, y) {
    const apart = (other) => (node.height + other.height) / 2 + 4;
    const highest = Math.max(...node.upper.map((other) => other.place.y + apart(other)));
    const lowest = Math.min(...node.lower.map((other) => other.place.y - apart(other)));
    Object.assign(node.place, { x: Math.round(x), y: Math.round(Math.min(lowest, Math.max(highest, y))) });
    node.element.setAttribute('transform', `translate(${node.place.x} ${node.place.y})`);

    const diagram = this.layout.diagrams[node.panel];
    diagram.bends = diagram.bends.filter(({ lower, upper }) => lower !== node.key && upper !== node.key);
    const port = ({ place, height, isDot }, side) => `${place.x} ${place.y + (isDot ? 0 : (side * height) / 2)}`;
    for (const { lower, upper, element } of this.edges) {
      if (lower === node || upper === node) element.setAttribute('d', `M${port(upper, 1)}L${port(lower, -1)}`);
    }
  }

  #membership(set) {
    if (Array.isArray(set)) return (number) => set.includes(number);
    const bytes = atob(set);
    return (number) => ((bytes.charCodeAt(number >> 3) >> (number & 7)) & 1) === 1;
  }
}
