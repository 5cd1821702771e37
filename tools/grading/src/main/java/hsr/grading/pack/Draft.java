package hsr.grading.pack;

import hsr.checking.mistakes.ScreenFace;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scene that is drawn on screen, with edges that pass between the pixel centres however long they are.
 *
 * <p>A line is a linear function (a, b, c) of (column, row, 1). With whole a and b of at most 2, and c within 0.15 of a
 * half, no centre is closer to it than 0.35 / √5 of a pixel.
 */
final class Draft {
    private static final int TRIES_FOR_A_FACE = 200;
    private static final double MOST_JITTER = 0.15;
    private static final List<Vector3> NORMALS = IntStream.rangeClosed(-2, 2)
            .boxed()
            .flatMap(a -> IntStream.rangeClosed(-2, 2)
                    .filter(b -> a % 2 != 0 || b % 2 != 0)
                    .mapToObj(b -> new Vector3(a, b, 0)))
            .toList();

    final Dice dice;
    final Vector3 middle;
    private final Lens lens;
    private final View view;
    private final Sketch sketch = new Sketch();
    private boolean isPossible = true;

    Draft(Dice dice, Function<Dice, Lens> lenses) {
        this.dice = dice;
        lens = lenses.apply(dice);
        view = lens.view();
        middle = new Vector3(view.width() / 2.0, view.height() / 2.0, 1);
    }

    /** The function that is the same everywhere. */
    static Vector3 level(double value) {
        return new Vector3(0, 0, value);
    }

    Vector3 pixelNear(Vector3 pixel, double reach) {
        return pixel.plus(new Vector3(dice.real(-reach, reach), dice.real(-reach, reach), 0));
    }

    /** A line in any direction, with the pixel about this far on its positive side. */
    Vector3 line(Vector3 pixel, double distance) {
        Vector3 normal = dice.among(NORMALS);
        return normal.plus(level(Math.floor(distance * ScreenFace.slopeOf(normal) - normal.dot(pixel))
                + 0.5
                + dice.real(-MOST_JITTER, MOST_JITTER)));
    }

    /** A depth that is 0 on a line through the pixel, and changes by this much with each pixel away from it. */
    Vector3 ramp(Vector3 pixel, double slope) {
        Vector3 line = line(pixel, 0);
        return line.times(slope / ScreenFace.slopeOf(line));
    }

    /** A triangle round a circle, with all its corners in the image. */
    Draft within(Vector3 centre, double radius, Vector3 depth) {
        return face(
                centre,
                radius,
                depth,
                corners -> corners.stream().allMatch(corner -> ScreenFace.isOnScreen(corner, view, 0)));
    }

    /** One with corners in front of the eye, and at least one of them outside the image. */
    Draft leaving(Vector3 centre, double radius, Vector3 depth) {
        return face(
                centre,
                radius,
                depth,
                corners -> corners.stream().allMatch(corner -> ScreenFace.isOnScreen(corner, view, 2))
                        && !corners.stream().allMatch(corner -> ScreenFace.isOnScreen(corner, view, 0)));
    }

    /** One with this many corners behind the eye. Its lines then enclose an unbounded part of the screen. */
    Draft reachingBehind(int count, Vector3 centre, double radius, Vector3 depth) {
        // With two corners behind, the edge between them is out of sight.
        return face(
                () -> List.of(
                        line(centre, radius), line(centre, radius), line(centre, count == 2 ? 5 * radius : radius)),
                depth,
                corners -> corners.stream().allMatch(corner -> corner.z() != 0)
                        && corners.stream().filter(corner -> corner.z() < 0).count() == count);
    }

    /** Two triangles, each with sides along two of the image's, that leave a band between them. */
    Draft filling(Vector3 depth) {
        double inset = 0.3;
        int shorter = Math.min(view.width(), view.height());
        int longer = Math.max(view.width(), view.height());
        List<List<Vector3>> halves = List.of(
                List.of(new Vector3(1, 0, inset), new Vector3(0, 1, inset), new Vector3(-1, -1, shorter - 1.5)),
                List.of(
                        new Vector3(-1, 0, view.width() - 1 + inset),
                        new Vector3(0, -1, view.height() - 1 + inset),
                        new Vector3(1, 1, 0.5 - longer)));
        halves.forEach(lines -> face(() -> dice.shuffled(lines), depth, corners -> true));
        return this;
    }

    /** The last triangle again, number for number. */
    Draft again() {
        if (isPossible) {
            sketch.faces().add(sketch.faces().get(sketch.faces().size() - 1));
        }
        return this;
    }

    private Draft face(Vector3 centre, double radius, Vector3 depth, Predicate<List<Vector3>> fits) {
        return face(() -> List.of(line(centre, radius), line(centre, radius), line(centre, radius)), depth, fits);
    }

    private Draft face(Supplier<List<Vector3>> lines, Vector3 depth, Predicate<List<Vector3>> fits) {
        Optional<List<Vector3>> points = Stream.generate(lines)
                .map(Draft::cornersBetween)
                .limit(isPossible ? TRIES_FOR_A_FACE : 0)
                .filter(fits)
                .map(corners -> corners.stream()
                        .flatMap(corner -> lens.pointAt(corner, depth.dot(corner)).stream())
                        .toList())
                .filter(found -> found.size() == 3)
                .findFirst();
        points.ifPresent(sketch.faces()::add);
        isPossible = points.isPresent();
        return this;
    }

    /** Each is where two lines meet, with the sign that puts it on the positive side of the third. */
    private static List<Vector3> cornersBetween(List<Vector3> lines) {
        double sign = Math.signum(lines.get(0).dot(lines.get(1).cross(lines.get(2))));
        return IntStream.range(0, 3)
                .mapToObj(k ->
                        lines.get((k + 1) % 3).cross(lines.get((k + 2) % 3)).times(sign))
                .toList();
    }

    /** With its faces in a random order; empty if a face would not fit, or a margin is narrow. */
    Optional<Specimen> finish() {
        return Optional.of(new Sketch(dice.shuffled(sketch.faces())).seenIn(view))
                .filter(specimen ->
                        isPossible && Margins.areWideOnScreen(specimen) && Margins.areWideInDepth(specimen));
    }
}
