package hsr.drawing;

import hsr.model.IntList;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a scene's sheets and their tolerances, and gives vertices that are that close one index and one place. */
final class Welding {
    /** Of a sheet's size. What is a ten-thousandth away stays apart, however the size is measured and rounded. */
    private static final double THINNEST = 4e-5;

    /** Of a sheet's size. Doubles from a modeller have been through more arithmetic than their digits show. */
    private static final double LEAST_BLUR = 1e-9;

    /** A vertex that is this many times farther from the middle than most are has no say in a size. */
    private static final double STRAY = 1e4;

    private static final int MOST_SAMPLED = 501;

    /** Beyond this size, or below its inverse, the squares and products of coordinates do not fit a double. */
    private static final double LARGEST = 0x1p200;

    /**
     * The welded scene. Faces keep their ids, also those that collapse.
     *
     * @param sheets for each vertex
     * @param main the sheet with the most triangles
     * @param isExact whether no sheet has a tolerance
     */
    record Welded(Scene scene, List<Sheet> sheets, Sheet main, boolean isExact) {
        Sheet sheetOf(int triangle) {
            return sheets.get(scene.vertex(triangle, 0));
        }
    }

    private final Scene scene;
    private final Job job;

    /** For each vertex, the first that is in the same place. */
    private final int[] firsts;

    /** Those firsts that a face or a line uses, in the order of use. */
    private final int[] used;

    private Welding(Scene scene, Job job) {
        this.scene = scene;
        this.job = job;
        firsts = new int[scene.vertexCount()];
        Arrays.fill(firsts, -1);
        Map<Vector3, Integer> places = new HashMap<>();
        IntList inOrder = new IntList();
        IntStream.concat(
                        IntStream.range(0, 3 * scene.triangleCount()).map(k -> scene.vertex(k / 3, k % 3)),
                        IntStream.range(0, 2 * scene.lineCount()).map(k -> scene.lineVertex(k / 2, k % 2)))
                .filter(vertex -> firsts[vertex] < 0)
                .forEach(vertex -> {
                    job.checkpoint();
                    // Adding zero makes -0.0 equal to 0.0.
                    firsts[vertex] =
                            places.computeIfAbsent(scene.position(vertex).plus(Vector3.ZERO), any -> vertex);
                    if (firsts[vertex] == vertex) {
                        inOrder.add(vertex);
                    }
                });
        used = inOrder.toArray();
    }

    /** The share, if given, is of the diagonal of the box round the model, and holds for every sheet. */
    static Welded of(Scene scene, OptionalDouble share, Job job) {
        Welding welding = new Welding(scene, job);
        double magnitude = Arrays.stream(welding.used)
                .mapToDouble(welding::magnitudeOf)
                .max()
                .orElse(0);
        if (share.orElse(1) == 0 || magnitude > LARGEST || magnitude < 1 / LARGEST) {
            Sheet exact = new Sheet(0, 0, 0);
            return welding.rebuilt(welding.firsts, vertex -> exact, true);
        }
        return welding.weld(share);
    }

    private double magnitudeOf(int vertex) {
        return Vectors.magnitude(scene.position(vertex));
    }

    private Welded weld(OptionalDouble share) {
        Precision precision = Precision.of(scene);
        List<Vector3> places = Arrays.stream(used).mapToObj(scene::position).toList();
        ClosePoints index = new ClosePoints(places);
        List<Vector3> ordinary = withoutStrays(places);
        double diagonal = diagonalOf(share.isPresent() ? places : ordinary);

        // Sheets are found with a generous reach, since a seam must not part them; their sizes then limit the real one.
        double usual = ordinary.stream().mapToDouble(Vectors::magnitude).max().orElseThrow();
        double usualRounding =
                Arrays.stream(used).mapToDouble(scene::roundingOf).sorted().toArray()[used.length / 2];
        IntToDoubleFunction reach = vertex -> share.isPresent()
                ? share.getAsDouble() * diagonal
                : Math.min(
                        THINNEST * diagonal,
                        precision.distanceAt(
                                        Math.max(usual, magnitudeOf(vertex)),
                                        Math.max(usualRounding, scene.roundingOf(vertex)))
                                + LEAST_BLUR * diagonal);
        int[] roughly = leaders(index, reach, (a, b) -> true);
        Groups groups = new Groups(scene.vertexCount());
        Arrays.stream(used).forEach(vertex -> groups.join(vertex, roughly[vertex]));
        for (int corner = 0; corner < 3 * scene.triangleCount(); corner++) {
            groups.join(firsts[scene.vertex(corner / 3, 0)], firsts[scene.vertex(corner / 3, corner % 3)]);
        }
        Sheet[] sheets = new Sheet[scene.vertexCount()];
        Arrays.stream(used).boxed().collect(Collectors.groupingBy(groups::of)).forEach((number, members) -> {
            Sheet sheet = sheet(number, members, precision, share, diagonal);
            members.forEach(vertex -> sheets[vertex] = sheet);
        });
        // Most files have no seam, and then a search with no longer a reach finds none either.
        boolean isSettled = Arrays.stream(used)
                .allMatch(vertex ->
                        roughly[vertex] == vertex && sheets[vertex].tolerance() <= reach.applyAsDouble(vertex));
        int[] leaders = isSettled
                ? roughly
                : leaders(index, vertex -> sheets[vertex].tolerance(), (a, b) -> sheets[a].equals(sheets[b]));
        return rebuilt(leaders, vertex -> sheets[vertex], false);
    }

    private static double diagonalOf(List<Vector3> places) {
        Vector3 low = places.stream().reduce(Vector3::min).orElseThrow();
        return Vectors.distance(low, places.stream().reduce(low, Vector3::max));
    }

    private static List<Vector3> withoutStrays(List<Vector3> places) {
        Vector3 middle =
                new Vector3(median(places, Vector3::x), median(places, Vector3::y), median(places, Vector3::z));
        double reach = STRAY * median(places, at -> Vectors.distance(middle, at));
        return places.stream()
                .filter(at -> Vectors.distance(middle, at) <= reach)
                .toList();
    }

    /** Of an even sample of them, which is as good for telling strays. */
    private static double median(List<Vector3> places, ToDoubleFunction<Vector3> measure) {
        double[] sample = new double[Math.min(places.size(), MOST_SAMPLED)];
        Arrays.setAll(sample, k -> measure.applyAsDouble(places.get((int) ((long) k * places.size() / sample.length))));
        Arrays.sort(sample);
        return sample[sample.length / 2];
    }

    private Sheet sheet(int number, List<Integer> members, Precision precision, OptionalDouble share, double diagonal) {
        List<Vector3> places =
                withoutStrays(members.stream().map(scene::position).toList());
        double magnitude = places.stream().mapToDouble(Vectors::magnitude).max().orElseThrow();
        double floor = Precision.distanceInDoubles(magnitude);
        if (share.isPresent()) {
            double given = Math.max(floor, share.getAsDouble() * diagonal);
            return new Sheet(number, given, given);
        }
        // Unlike a box's diagonal, this does not grow when the model is turned.
        Vector3 end = Vectors.farthest(places, places.get(0));
        double size = Vectors.distance(end, Vectors.farthest(places, end));
        double known = members.stream().mapToDouble(scene::roundingOf).max().orElseThrow();
        return new Sheet(
                number,
                Math.max(LEAST_BLUR * size, precision.distanceAt(magnitude, known)),
                Math.max(floor, THINNEST * size));
    }

    /** Each vertex that is still free takes all free ones within its reach. Returns who took each. */
    private int[] leaders(ClosePoints index, IntToDoubleFunction reach, BiPredicate<Integer, Integer> mayJoin) {
        int[] leaders = new int[scene.vertexCount()];
        Arrays.fill(leaders, -1);
        for (int place = 0; place < used.length; place++) {
            int vertex = used[place];
            if (leaders[vertex] < 0) {
                job.checkpoint();
                leaders[vertex] = vertex;
                index.forEachWithin(place, reach.applyAsDouble(vertex), item -> {
                    if (leaders[used[item]] < 0 && mayJoin.test(vertex, used[item])) {
                        leaders[used[item]] = vertex;
                    }
                });
            }
        }
        return leaders;
    }

    private boolean isBent(int face, double tolerance) {
        List<Vector3> corners = Arrays.stream(scene.faceVertices(face))
                .mapToObj(scene::position)
                .toList();
        return Vectors.unevennessOf(corners, Vectors.unit(Surface.areaOf(scene, face, 1))) > 4 * tolerance;
    }

    /** At such a corner, rounding would decide how a bent polygon is cut into triangles, and so its shape. */
    private int[] withoutStraightCorners(int[] corners, double tolerance) {
        IntList kept = new IntList();
        kept.add(corners[0]);
        for (int k = 1; k < corners.length; k++) {
            Vector3 before = scene.position(kept.get(kept.size() - 1));
            Vector3 after = scene.position(corners[(k + 1) % corners.length]);
            if (!Vectors.liesBetween(scene.position(corners[k]), before, after, tolerance)) {
                kept.add(corners[k]);
            }
        }
        return kept.size() < 3 ? corners : kept.toArray();
    }

    private Welded rebuilt(int[] leaders, IntFunction<Sheet> sheetOfVertex, boolean isExact) {
        SceneBuilder welded = Scene.builder();
        List<Sheet> sheets = new ArrayList<>();
        int[] indices = new int[scene.vertexCount()];
        for (int vertex : used) {
            if (leaders[vertex] == vertex) {
                indices[vertex] = welded.vertex(scene.position(vertex));
                sheets.add(sheetOfVertex.apply(vertex));
            }
        }
        IntUnaryOperator renumbered = vertex -> indices[leaders[firsts[vertex]]];
        for (int face = 0; face < scene.faceCount(); face++) {
            int[] corners = scene.faceVertices(face);
            double tolerance = sheets.get(renumbered.applyAsInt(corners[0])).tolerance();
            corners = (corners.length > 4 && tolerance > 0 && isBent(face, tolerance))
                    ? withoutStraightCorners(corners, tolerance)
                    : corners;
            for (int k = 0; k < corners.length; k++) {
                corners[k] = renumbered.applyAsInt(corners[k]);
            }
            welded.style(scene.style(face)).face(corners);
        }
        for (int line = 0; line < scene.lineCount(); line++) {
            welded.line(
                    renumbered.applyAsInt(scene.lineVertex(line, 0)), renumbered.applyAsInt(scene.lineVertex(line, 1)));
        }
        Scene built = welded.build();
        int[] triangleCounts = new int[scene.vertexCount()];
        Sheet main = new Sheet(0, 0, 0);
        for (int triangle = 0, most = 0; triangle < built.triangleCount(); triangle++) {
            Sheet sheet = sheets.get(built.vertex(triangle, 0));
            int count = ++triangleCounts[sheet.number()];
            if (count > most || (count == most && sheet.thinnest() > main.thinnest())) {
                main = sheet;
                most = count;
            }
        }
        return new Welded(built, sheets, main, isExact);
    }
}
