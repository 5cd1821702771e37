package hsr.checking.fuzz;

import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Placement;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Changes to a scene that only rename ids. Each works on triangles, which is what algorithms see. */
final class RenamingLaws {
    private RenamingLaws() {}

    static void reordering(Transcript renderer, Specimen specimen, Dice dice) throws Violation {
        List<List<Vector3>> triangles = trianglesOf(specimen);
        List<Integer> order =
                dice.shuffled(IntStream.range(0, triangles.size()).boxed().toList());
        Specimen reordered = new Sketch(order.stream().map(triangles::get).toList()).seenIn(specimen.view());
        IdImage before = renderer.render(specimen);
        IdImage after = renamed(renderer.render(reordered), order::get);
        for (int row = 0; row < after.rows(); row++) {
            for (int column = 0; column < after.columns(); column++) {
                if (areCoplanar(specimen.scene(), before.get(column, row), after.get(column, row))) {
                    after.set(column, row, before.get(column, row));
                }
            }
        }
        Violation.requireEqual(before, after, "those before the faces were reordered");
    }

    static void removingUnseen(Transcript renderer, Specimen specimen, Dice dice) throws Violation {
        IdImage before = renderer.render(specimen);
        Set<Integer> seen = idsIn(before);
        List<List<Vector3>> triangles = trianglesOf(specimen);
        List<Integer> kept = IntStream.range(0, triangles.size())
                .filter(triangle -> seen.contains(triangle) || dice.oneIn(4))
                .boxed()
                .toList();
        Specimen fewer = new Sketch(kept.stream().map(triangles::get).toList()).seenIn(specimen.view());
        Violation.requireEqual(
                before, renamed(renderer.render(fewer), kept::get), "those before unseen faces were removed");
    }

    /**
     * Halves every triangle that has an edge whose middle is a double. Rounding to floats first gives most triangles
     * one.
     */
    static void tiling(Transcript renderer, Specimen given, Dice dice) throws Violation {
        Specimen specimen = dice.oneIn(4) ? given : given.inFloats().orElse(given);
        Sketch tiled = new Sketch();
        List<Integer> sources = new ArrayList<>();
        List<List<Vector3>> triangles = trianglesOf(specimen);
        for (int triangle = 0; triangle < triangles.size(); triangle++) {
            for (List<Vector3> piece : halves(triangles.get(triangle), dice.whole(0, 2))) {
                tiled.faces().add(piece);
                sources.add(triangle);
            }
        }
        IdImage before = renderer.render(specimen);
        IdImage after = renamed(renderer.render(tiled.seenIn(specimen.view())), sources::get);
        Violation.requireEqual(before, after, "those before the triangles were halved");
    }

    private static List<List<Vector3>> halves(List<Vector3> triangle, int edge) {
        Vector3 a = triangle.get(edge);
        Vector3 b = triangle.get((edge + 1) % 3);
        Vector3 c = triangle.get((edge + 2) % 3);
        Vector3 middle = a.times(0.5).plus(b.times(0.5));
        boolean isExact = isMean(middle.x(), a.x(), b.x())
                && isMean(middle.y(), a.y(), b.y())
                && isMean(middle.z(), a.z(), b.z());
        return isExact ? List.of(List.of(a, middle, c), List.of(middle, b, c)) : List.of(triangle);
    }

    private static boolean isMean(double mean, double a, double b) {
        return new BigDecimal(mean).multiply(BigDecimal.valueOf(2)).compareTo(new BigDecimal(a).add(new BigDecimal(b)))
                == 0;
    }

    private static List<List<Vector3>> trianglesOf(Specimen specimen) {
        return Sketch.of(specimen.scene().asTriangles()).faces();
    }

    private static boolean areCoplanar(Scene scene, int a, int b) {
        if (a == b || a == IdImage.NOTHING || b == IdImage.NOTHING) {
            return false;
        }
        Fragment first = Fragment.of(scene, a);
        Fragment second = Fragment.of(scene, b);
        return first != null && second != null && first.against(second.plane()) == Placement.WITHIN;
    }

    private static Set<Integer> idsIn(IdImage image) {
        return IntStream.range(0, image.columns() * image.rows())
                .mapToObj(sample -> image.get(sample % image.columns(), sample / image.columns()))
                .collect(Collectors.toSet());
    }

    private static IdImage renamed(IdImage image, IntUnaryOperator oldName) {
        return image.map(id -> id == IdImage.NOTHING ? id : oldName.applyAsInt(id));
    }
}
