package hsr.drawing;

import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives vertices that are close together one index, and the place of the first of them. */
final class Welding {
    private record Cell(long x, long y, long z) {}

    private final Map<Cell, List<Integer>> cells = new HashMap<>();
    private final Scene scene;
    private final Vector3 low;
    private final double reach;
    private final double cellSide;

    private Welding(Scene scene, double share) {
        this.scene = scene;
        // Positions are halved throughout, so that no difference overflows.
        List<Vector3> used = IntStream.range(0, 3 * scene.triangleCount())
                .map(corner -> scene.vertex(corner / 3, corner % 3))
                .distinct()
                .mapToObj(this::halved)
                .toList();
        low = used.stream().reduce(Vector3::min).orElse(Vector3.ZERO);
        Vector3 size = used.stream().reduce(Vector3::max).orElse(Vector3.ZERO).minus(low);
        reach = size.times(share).length();
        cellSide = Math.max(
                Double.MIN_NORMAL, Math.max(16 * reach, size.times(0x1p-40).length()));
    }

    /** The share is of the diagonal of the box round the faces. Faces keep their ids, also those that collapse. */
    static Scene of(Scene scene, double share) {
        Welding welding = new Welding(scene, share);
        SceneBuilder welded = Scene.builder();
        int[] indices = new int[scene.vertexCount()];
        Arrays.fill(indices, -1);
        for (int face = 0; face < scene.faceCount(); face++) {
            int[] corners = scene.faceVertices(face);
            for (int k = 0; k < corners.length; k++) {
                if (indices[corners[k]] < 0) {
                    int first = welding.firstNear(corners[k]);
                    indices[corners[k]] = first == corners[k] ? welded.vertex(scene.position(first)) : indices[first];
                }
                corners[k] = indices[corners[k]];
            }
            welded.style(scene.style(face)).face(corners);
        }
        return welded.build();
    }

    private Vector3 halved(int vertex) {
        return scene.position(vertex).times(0.5);
    }

    private int firstNear(int vertex) {
        Vector3 margin = new Vector3(reach, reach, reach);
        Cell first = cellOf(halved(vertex).minus(margin));
        Cell last = cellOf(halved(vertex).plus(margin));
        for (long x = first.x; x <= last.x; x++) {
            for (long y = first.y; y <= last.y; y++) {
                for (long z = first.z; z <= last.z; z++) {
                    for (int other : cells.getOrDefault(new Cell(x, y, z), List.of())) {
                        if (scene.position(other).minus(scene.position(vertex)).length() <= 2 * reach) {
                            return other;
                        }
                    }
                }
            }
        }
        cells.computeIfAbsent(cellOf(halved(vertex)), cell -> new ArrayList<>(1))
                .add(vertex);
        return vertex;
    }

    private Cell cellOf(Vector3 at) {
        Vector3 offset = at.minus(low);
        return new Cell((long) (offset.x() / cellSide), (long) (offset.y() / cellSide), (long) (offset.z() / cellSide));
    }
}
