package hsr.scenes;

import hsr.model.FaceStyle;
import hsr.model.Limit;
import hsr.model.Parameters;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Scenes full of exact ties. Shaking moves each vertex by up to that share of a face's size, which breaks them. */
final class TiedFamilies {
    private TiedFamilies() {}

    /** Whole cubes on a lattice, so that neighbours have faces in the same place. */
    static Scene voxels(int faces, double shake, Parameters parameters) {
        Random random = new Random(parameters.seed());
        SceneBuilder scene = Scene.builder();
        int side = (int) Math.ceil(StrictMath.cbrt(faces / 3.0));
        BitSet filled = new BitSet();
        for (int cell = 0; cell < side * side * side; cell++) {
            if (cell == 0 || random.nextBoolean()) {
                filled.set(cell);
            }
        }
        parameters.require(Limit.TRIANGLES, (long) Shapes.BOX_TRIANGLES * filled.cardinality());
        filled.stream().forEach(cell -> {
            int height = cell / side % side;
            int back = cell / side / side;
            Shapes.box(
                    scene.style(Shapes.style("voxels", height)),
                    new Vector3(cell % side, height, back),
                    new Vector3(1, 1, 1));
        });
        return shaken(scene.build(), 1, shake, random);
    }

    /** A height field, twice. */
    static Scene twins(int faces, double shake, long seed) {
        return shaken(
                Families.terrain(Math.max(1, faces / 2), seed), 2, shake * 4 / Math.sqrt(faces), new Random(seed));
    }

    /**
     * Squares that fill the square from -1 to 1, each cut along a diagonal. Seen along z in an image of twice as many
     * samples a side, every sample's centre is on an edge.
     */
    static Scene lattice(int cells, double shake, long seed) {
        Random random = new Random(seed);
        SceneBuilder scene = Scene.builder();
        List<FaceStyle> styles = List.of(Shapes.style("lattice", 0), Shapes.style("lattice", 4));
        for (int row = 0; row <= cells; row++) {
            for (int column = 0; column <= cells; column++) {
                int vertex = scene.vertex(
                        (2 * column + 0.5) / cells - 1,
                        (2 * row + 0.5) / cells - 1,
                        random.nextInt(3) / (double) cells);
                if (row > 0 && column > 0) {
                    int below = vertex - cells - 1;
                    scene.style(styles.get(0)).face(below - 1, below, vertex);
                    scene.style(styles.get(1)).face(below - 1, vertex, vertex - 1);
                }
            }
        }
        return shaken(scene.build(), 1, shake * 2 / cells, random);
    }

    private static Scene shaken(Scene still, int copies, double reach, Random random) {
        SceneBuilder scene = Scene.builder();
        for (int copy = 0; copy < copies; copy++) {
            int first = scene.vertexCount();
            for (int vertex = 0; vertex < still.vertexCount(); vertex++) {
                scene.vertex(still.position(vertex).plus(Families.inCube(random, reach)));
            }
            for (int face = 0; face < still.faceCount(); face++) {
                scene.style(still.style(face))
                        .face(Arrays.stream(still.faceVertices(face))
                                .map(vertex -> first + vertex)
                                .toArray());
            }
        }
        return scene.build();
    }
}
