packages:
  - packages/*
  - papers-fixtures
  - experiments

# The next major of several libraries needs Node 22; refuse them rather than break Node 20.
engineStrict: true
updateNotifier: false

# esbuild's binary arrives as a package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
