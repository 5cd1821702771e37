package hsr.scenes;

import hsr.model.FaceStyle;
import hsr.model.Parameters;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tilted triangles whose number, depth complexity, piercing and order are each set apart from the others.
 *
 * <p>Seen along z, they are equal and equilateral, and lie within the square from -1 to 1. Space is cut into layers,
 * and each layer into cells. A cell holds one triangle, or two that pierce each other, or none.
 */
final class Scatter {
    private record Cell(int layer, int across, int down) {}

    private record Face(double depth, Vector3 a, Vector3 b, Vector3 c) {}

    private final Random random;
    private final double radius;
    private final int side;
    private final int layers;
    private final double thickness;
    private final List<Vector3> layerCorners;

    private Scatter(int faces, int cells, double depth, long seed) {
        random = new Random(seed);
        radius = Math.sqrt(4 * depth / faces / (0.75 * Math.sqrt(3)));
        // Room is left to shift each layer's grid, and most cells stay empty, so that no pattern shows.
        side = (int) Math.max(1, Math.min(30_000, 1 / radius - 0.5));
        layers = (int) Math.ceil(2.0 * cells / side / side);
        thickness = Math.min(2 * radius, 2.0 / layers);
        double slack = 2 - 2 * radius * side;
        layerCorners = IntStream.range(0, layers)
                .mapToObj(layer -> new Vector3(
                        slack * random.nextDouble() - 1, slack * random.nextDouble() - 1, thickness * layer))
                .toList();
    }

    static Scene of(int faces, Parameters parameters) {
        if (parameters.has("depth") && parameters.has("area")) {
            throw parameters.fault("give depth or area, not both: depth is faces times area");
        }
        double depth = parameters.has("area")
                ? faces * parameters.number("area", 0, 1e-12, 1)
                : parameters.number("depth", 3, 1e-6, 1e6);
        int pairs = (int) (parameters.number("piercing", 0, 0, 1) * faces / 2);
        String order = parameters.choice("order", "random", "near-first", "far-first");
        List<Face> made = new Scatter(faces, faces - pairs, depth, parameters.seed()).faces(faces - pairs, pairs);
        if (!order.equals("random")) {
            made.sort(Comparator.comparingDouble(face -> order.equals("far-first") ? face.depth : -face.depth));
        }
        SceneBuilder scene = Scene.builder();
        List<FaceStyle> styles =
                IntStream.range(0, 7).mapToObj(k -> Shapes.style("scatter", k)).toList();
        made.forEach(face ->
                scene.style(styles.get(scene.faceCount() % styles.size())).polygon(face.a, face.b, face.c));
        return scene.build();
    }

    private List<Face> faces(int cells, int pairs) {
        Set<Cell> taken = new HashSet<>();
        List<Face> faces = new ArrayList<>();
        while (taken.size() < cells) {
            Cell cell = new Cell(random.nextInt(layers), random.nextInt(side), random.nextInt(side));
            if (taken.add(cell)) {
                Vector3 centre = layerCorners
                        .get(cell.layer)
                        .plus(new Vector3(2 * cell.across + 1, 2 * cell.down + 1, 0).times(radius));
                faces.add(faceAround(centre));
                if (taken.size() <= pairs) {
                    faces.add(faceAround(centre));
                }
            }
        }
        Collections.shuffle(faces, random);
        return faces;
    }

    private Face faceAround(Vector3 centre) {
        double turn = random.nextDouble();
        Vector3 slope = Shapes.polar(0.45 * thickness / radius * random.nextDouble(), random.nextDouble(), 0);
        Vector3[] corners = new Vector3[3];
        Arrays.setAll(corners, k -> {
            Vector3 offset = Shapes.polar(0.999 * radius, turn + k / 3.0, 0);
            return centre.plus(new Vector3(offset.x(), offset.y(), offset.dot(slope)));
        });
        return new Face(centre.z(), corners[0], corners[1], corners[2]);
    }
}
