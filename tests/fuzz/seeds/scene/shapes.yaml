hitscope: 1
trigger_rules: unity
nodes:
  - {position: [0, 0, -5], camera: {projection: orthographic}, physics_raycaster: {}, physics2d_raycaster: {}}
  - {collider2d: [{shape: polygon, paths: [[[-4, -1], [4, -1], [4, 2], [0, 0], [-4, 0]], [[1, -0.5], [2, -0.5], [2, 0]]]}, {shape: edge, edge_radius: 0.1, points: [[-2, 1], [2, 1]], trigger: true}]}
  - {position: [0, 0.9, 0], rotation: [0, 0, 30], collider2d: [{shape: capsule, size: [1, 2], include_layers: [1]}, {shape: tiles, points: [[0, 0], [1, 0], [0, 1]]}], body2d: {velocity: [0, -50], freeze_position: [true, false]}}
  - {collider: [{shape: mesh, points: [[-5, 0, -5], [5, 0, -5], [0, 0, 5]], triangles: [0, 2, 1]}, {shape: mesh, approximate: true}, {trigger: true, swept: true}]}
  - {position: [0, 0.4, 0], scale: [1, -2, 1], collider: {shape: hull, points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]]}, body: {freeze_turn: [true, false, false]}}
