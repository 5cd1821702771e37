package hsr.grading.pack;

import hsr.checking.mistakes.ScreenFace;
import hsr.checking.scenes.Specimen;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Which faces of a scene hide which. */
final class Hiding {
    /** So many pixels, at least, have to show it. */
    private static final int FEWEST_PIXELS = 3;

    private final int[][] pixelsHidden;

    Hiding(Specimen specimen) {
        List<ScreenFace> faces = ScreenFace.allOf(specimen.scene(), specimen.view());
        pixelsHidden = new int[faces.size()][faces.size()];
        Margins.pixelsOf(specimen.view()).forEach(pixel -> {
            List<Integer> inOrder = IntStream.range(0, faces.size())
                    .filter(id -> faces.get(id).clearanceAt(pixel) > 0)
                    .boxed()
                    .sorted(Comparator.comparingDouble(
                            id -> faces.get(id).depthPlane().dot(pixel)))
                    .toList();
            inOrder.stream().skip(1).forEach(id -> pixelsHidden[inOrder.get(0)][id]++);
        });
    }

    /** Whether the first face is in a ring of this many, each of which hides the next. With 2, they pierce. */
    boolean hasRingOf(int length) {
        return leadsToFirst(0, length);
    }

    private boolean leadsToFirst(int from, int steps) {
        return steps == 0
                ? from == 0
                : IntStream.range(0, pixelsHidden.length)
                        .anyMatch(next -> pixelsHidden[from][next] >= FEWEST_PIXELS && leadsToFirst(next, steps - 1));
    }

    boolean hasAnyPiercing() {
        return IntStream.range(0, pixelsHidden.length)
                .anyMatch(a -> IntStream.range(0, a).anyMatch(b -> pixelsHidden[a][b] > 0 && pixelsHidden[b][a] > 0));
    }
}
