name: x
grid:
  - "S.#"
  - "..#"
  - "..E"
