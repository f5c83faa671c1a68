hitscope: 1
steps_per_second: 30
ignore_collisions: [[1, 2]]
nodes:
  - {position: [0, 0, -5], camera: {projection: orthographic}, physics_raycaster: {max_hits: 2}, physics2d_raycaster: {}}
  - {collider: [{size: [9, 1, 9]}, {trigger: true, swept: true}], collider2d: {size: [9, 1]}}
  - {position: [0, 0.9, 0], rotation: [10, 20, 30], collider: {shape: capsule, axis: x}, body: {velocity: [0, -50, 0], restitution: 0.5}}
  - {position: [0, 1, 0], scale: [1, -2, 1], collider: {}, body: {motion: kinematic, angular_velocity: [0, 90, 0]}, children: [{collider: {shape: sphere}, body: {mass: 0.01}}]}
  - {spawner: {interval: 0.01, count: 2, limit: 4, tumble: [0, 0, 90], template: {collider2d: {shape: circle}, body2d: {}, sprite: {}}}}
