# The window's tests that concern files go here, and use harness_dep.
