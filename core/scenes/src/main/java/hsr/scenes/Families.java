package hsr.scenes;

import static hsr.scenes.Shapes.polar;
import static hsr.scenes.Shapes.style;

import hsr.model.FaceStyle;
import hsr.model.Limit;
import hsr.model.Parameters;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Scenes that grow. Soup and stack have exactly the number of faces asked for; the others come as near as they can. */
final class Families {
    private static final List<Vector3> TETRAHEDRON =
            List.of(new Vector3(-1, -1, 1), new Vector3(-1, 1, -1), new Vector3(1, -1, -1), new Vector3(1, 1, 1));

    private Families() {}

    /** Each corner is within {@code size} of its triangle's centre along each axis. */
    static Scene soup(int faces, double size, long seed) {
        Random random = new Random(seed);
        SceneBuilder scene = Scene.builder();
        List<FaceStyle> styles =
                IntStream.range(0, 7).mapToObj(k -> style("soup", k)).toList();
        for (int face = 0; face < faces; face++) {
            Vector3 centre = inCube(random, 1);
            scene.style(styles.get(face % styles.size()))
                    .polygon(
                            centre.plus(inCube(random, size)),
                            centre.plus(inCube(random, size)),
                            centre.plus(inCube(random, size)));
        }
        return scene.build();
    }

    static Scene spheres(int faces, int count, Parameters parameters) {
        Random random = new Random(parameters.seed());
        SceneBuilder scene = Scene.builder();
        int rings = atLeast(2, Math.sqrt(faces / (4.0 * count)));
        parameters.require(Limit.TRIANGLES, 4L * rings * rings * count);
        for (int sphere = 0; sphere < count; sphere++) {
            double radius = (0.6 + 0.6 * random.nextDouble()) / StrictMath.cbrt(count);
            Shapes.sphere(scene.style(style("sphere" + sphere, sphere)), inCube(random, 1), radius, rings);
        }
        return scene.build();
    }

    static Scene city(int faces, Parameters parameters) {
        Random random = new Random(parameters.seed());
        SceneBuilder scene = Scene.builder();
        int side = atLeast(1, Math.sqrt(faces / 6.0));
        parameters.require(Limit.TRIANGLES, Shapes.BOX_TRIANGLES * (1L + (long) side * side));
        scene.style(FaceStyle.PLAIN.withObject("ground"));
        Shapes.box(scene, new Vector3(0, -1, 0), new Vector3(10.0 * side, 1, 10.0 * side));
        for (int x = 0; x < side; x++) {
            for (int z = 0; z < side; z++) {
                int height = 4 + random.nextInt(27);
                scene.style(style("block" + (x * side + z), height / 11));
                Shapes.box(scene, new Vector3(10.0 * x + 2, 0, 10.0 * z + 2), new Vector3(6, height, 6));
            }
        }
        return scene.build();
    }

    /** Heights are a sum of waves in random directions, each shorter and lower than the last. */
    static Scene terrain(int faces, long seed) {
        Random random = new Random(seed);
        List<Vector3> waves = IntStream.range(0, 16)
                .mapToObj(
                        k -> polar(3 * StrictMath.pow(1.2, k), random.nextDouble(), 2 * Math.PI * random.nextDouble()))
                .toList();
        SceneBuilder scene = Scene.builder().style(style("terrain", 2).withColour(0x8FB37A));
        int side = atLeast(1, Math.sqrt(faces / 2.0));
        for (int row = 0; row <= side; row++) {
            for (int column = 0; column <= side; column++) {
                Vector3 place = new Vector3(2.0 * column / side - 1, 2.0 * row / side - 1, 1);
                double height = 0;
                for (int k = 0; k < waves.size(); k++) {
                    height += 0.09
                            * StrictMath.pow(0.78, k)
                            * StrictMath.sin(waves.get(k).dot(place));
                }
                int vertex = scene.vertex(place.x(), height, place.y());
                if (row > 0 && column > 0) {
                    int behind = vertex - side - 1;
                    scene.face(behind - 1, vertex - 1, vertex).face(behind - 1, vertex, behind);
                }
            }
        }
        return scene.build();
    }

    /** Each triangle is turned a little against the last, so that all can be seen. */
    static Scene stack(int faces) {
        SceneBuilder scene = Scene.builder();
        for (int face = 0; face < faces; face++) {
            double z = (double) face / faces;
            double radius = 1 - z / 2;
            scene.style(style("stack", face))
                    .polygon(polar(radius, z / 3, z), polar(radius, (z + 1) / 3, z), polar(radius, (z + 2) / 3, z));
        }
        return scene.build();
    }

    /** The largest power of four that is no more than {@code faces}, and at least four. */
    static Scene tetra(int faces) {
        SceneBuilder scene = Scene.builder().style(style("tetra", 5));
        addTetra(scene, Vector3.ZERO, 1, faces);
        return scene.build();
    }

    private static void addTetra(SceneBuilder scene, Vector3 centre, double size, int faces) {
        if (faces >= 16) {
            TETRAHEDRON.forEach(corner -> addTetra(scene, centre.plus(corner.times(size / 2)), size / 2, faces / 4));
            return;
        }
        int a = scene.vertexCount();
        TETRAHEDRON.forEach(corner -> scene.vertex(centre.plus(corner.times(size))));
        scene.face(a, a + 1, a + 2)
                .face(a + 3, a + 2, a + 1)
                .face(a + 2, a + 3, a)
                .face(a + 1, a, a + 3);
    }

    static Vector3 inCube(Random random, double halfSide) {
        return new Vector3(2 * random.nextDouble() - 1, 2 * random.nextDouble() - 1, 2 * random.nextDouble() - 1)
                .times(halfSide);
    }

    private static int atLeast(int least, double wanted) {
        return (int) Math.max(least, Math.round(wanted));
    }
}
