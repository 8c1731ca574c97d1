# Loads a `godot` export, and writes what Godot makes of it: walls, the cost of each leg, waypoints and facings.
extends SceneTree

class Grid extends AStar:
	func _compute_cost(from, to):
		var step = get_point_position(to) - get_point_position(from)
		return 14 if step.x != 0 and step.y != 0 else 10

	func _estimate_cost(_from, _to):
		return 0

func build(level, profile):
	var grid = Grid.new()
	var width = int(level.width)
	for id in profile.weights.size():
		grid.add_point(id, Vector3(id % width, id / width, 0), profile.weights[id])
	for id in profile.solids:
		grid.remove_point(id)
	for id in grid.get_points():
		var x = id % width
		for step in [[1, 0], [0, 1], [1, 1], [-1, 1]]:
			var next = id + step[1] * width + step[0]
			if x + step[0] < 0 or x + step[0] >= width or not grid.has_point(next):
				continue
			if grid.has_point(id + step[0]) and grid.has_point(id + step[1] * width):
				grid.connect_points(id, next)
	return grid

func cost_between(grid, from, to):
	var path = grid.get_id_path(from, to)
	var cost = 0
	for index in range(1, path.size()):
		cost += grid._compute_cost(path[index - 1], path[index]) * grid.get_point_weight_scale(path[index])
	return cost

func _init():
	var file = File.new()
	file.open(OS.get_environment("LEVEL"), File.READ)
	var level = parse_json(file.get_as_text())
	file.close()
	var grid = build(level, level.profiles[0])
	var found = {"costs": [], "waypoints": [], "legs": [], "ahead": []}
	for id in int(level.width * level.height):
		found.costs.append(grid.get_point_weight_scale(id) if grid.has_point(id) else 0)
	var map = TileMap.new()
	map.cell_size = Vector2(level.cellSize, level.cellSize)
	var origin = Vector2(level.origin.x, level.origin.y)
	for route in level.patrolRoutes:
		var last = -1
		for waypoint in route.waypoints:
			var cell = map.world_to_map(Vector2(waypoint.world.x, waypoint.world.y) - origin)
			var id = int(cell.y * level.width + cell.x)
			found.waypoints.append([cell.x, cell.y])
			if last >= 0:
				found.legs.append(cost_between(grid, last, id) if grid.has_point(last) and grid.has_point(id) else 0)
			last = id
	for npc in level.npcs:
		var node = Node2D.new()
		node.position = Vector2(npc.world.x, npc.world.y) - origin
		node.rotation_degrees = npc.facing
		var ahead = node.transform.xform(Vector2(level.cellSize, 0)) / level.cellSize
		found.ahead.append([ahead.x, ahead.y])
		node.free()
	map.free()
	file.open(OS.get_environment("RESULT"), File.WRITE)
	file.store_string(to_json(found))
	file.close()
	quit()
