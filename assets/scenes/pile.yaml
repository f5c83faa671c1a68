# A thousand boxes fall through a trigger into a pile, and go to sleep.
hitscope: 1
nodes:
  - name: Camera
    position: [19, 21, -30]
    rotation: [25, -32, 0]
    camera: {main: true, fov: 42}
    physics_raycaster: {}

  - name: Floor
    position: [0, -0.5, 0]
    color: "#333b4c"
    collider: {size: [120, 1, 120]}

  - name: Bin
    position: [0, 1, 0]
    color: "#59637a"
    collider:
      - {size: [21, 2, 0.5], center: [0, 0, 10.25]}
      - {size: [21, 2, 0.5], center: [0, 0, -10.25]}
      - {size: [0.5, 2, 20], center: [10.25, 0, 0]}
      - {size: [0.5, 2, 20], center: [-10.25, 0, 0]}

  - name: Gate
    position: [0, 12, 0]
    collider: {size: [13, 0.8, 13], trigger: true}

  - name: Dropper
    position: [0, 16, 0]
    spawner:
      interval: 0.3
      count: 25
      limit: 1000
      recycle: false
      spread: [4.6, 0.3, 4.6]
      tumble: [180, 180, 180]
      template: {name: Box, collider: {}, body: {velocity: [0, -6, 0]}}
