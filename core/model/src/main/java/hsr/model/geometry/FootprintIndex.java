package hsr.model.geometry;

import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import java.util.Arrays;

/** Finds the triangles whose boxes meet some cells of a {@link SampledArea}. Threads may share it. */
final class FootprintIndex {
    private static final int TILE_SIDE = 8;
    private static final int VERTICES_A_TASK = 1 << 12;
    private static final int UNPLACED = Integer.MIN_VALUE;

    /** Each thread sorts into lists of its own, and every look-up visits them all. */
    private static final int MOST_THREADS = 4;

    /** The left, right, top and bottom of each triangle's cells. */
    private final int[] boxes;

    private final Tiles tiles;

    FootprintIndex(Projection projection, SampledArea area, int threads) {
        Scene scene = projection.scene();
        Job job = new Job(Math.min(threads, MOST_THREADS));
        int[] cells = new int[2 * scene.vertexCount()];
        job.inParallel(scene.vertexCount() / VERTICES_A_TASK + 1, () -> task -> {
            ScreenPoint point = new ScreenPoint();
            int end = Math.min(scene.vertexCount(), (task + 1) * VERTICES_A_TASK);
            for (int vertex = task * VERTICES_A_TASK; vertex < end; vertex++) {
                int flags = projection.transform().project(scene.x(vertex), scene.y(vertex), scene.z(vertex), 0, point);
                cells[2 * vertex] = (flags & ScreenTransform.UNPLACED) != 0 ? UNPLACED : area.columnOf(point.x);
                cells[2 * vertex + 1] = area.rowOf(point.y);
            }
        });
        boxes = new int[4 * scene.triangleCount()];
        tiles = new Tiles(
                projection.view(),
                scene.triangleCount(),
                triangle -> enter(triangle, projection, area, cells),
                TILE_SIDE,
                TILE_SIDE,
                job);
    }

    private SampleBox enter(int triangle, Projection projection, SampledArea area, int[] cells) {
        int a = 2 * projection.scene().vertex(triangle, 0);
        int b = 2 * projection.scene().vertex(triangle, 1);
        int c = 2 * projection.scene().vertex(triangle, 2);
        int left = Math.min(cells[a], Math.min(cells[b], cells[c]));
        if (left == UNPLACED) {
            PlacedTriangle placed = new PlacedTriangle(projection, triangle);
            keep(triangle, new FlatShape(projection, triangle, placed, area).cellsIn(area));
        } else {
            keep(
                    triangle,
                    area.cellsBetween(
                            left,
                            Math.max(cells[a], Math.max(cells[b], cells[c])),
                            Math.min(cells[a + 1], Math.min(cells[b + 1], cells[c + 1])),
                            Math.max(cells[a + 1], Math.max(cells[b + 1], cells[c + 1]))));
        }
        return boxOf(triangle);
    }

    private void keep(int triangle, SampleBox box) {
        boxes[4 * triangle] = box.left();
        boxes[4 * triangle + 1] = box.right();
        boxes[4 * triangle + 2] = box.top();
        boxes[4 * triangle + 3] = box.bottom();
    }

    private SampleBox boxOf(int triangle) {
        int at = 4 * triangle;
        return new SampleBox(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
    }

    /** In rising order. One that is in several of the window's tiles comes as often. */
    int[] meeting(SampleBox window) {
        IntList found = new IntList();
        for (int y = window.top() & -TILE_SIDE; y < window.bottom(); y += TILE_SIDE) {
            for (int x = window.left() & -TILE_SIDE; x < window.right(); x += TILE_SIDE) {
                tiles.forEachTriangle(tiles.tileAt(x, y), triangle -> {
                    if (boxOf(triangle).meets(window)) {
                        found.add(triangle);
                    }
                });
            }
        }
        int[] triangles = found.toArray();
        Arrays.sort(triangles);
        return triangles;
    }
}
