package hsr.grading.pack;

import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Scenes on which floats make no error. The view is parallel and scales by powers of two, and no face needs clipping or
 * slopes in depth. A triangle's area, and each edge's width and height, is a power of two or 0, so that even slopes and
 * barycentric coordinates are exact.
 */
final class ExactScenes {
    private static final int CELL = 16;

    /** Right triangles and arrowheads, as their corners' columns and rows. */
    private static final List<int[]> SHAPES = List.of(
            new int[] {0, 0, 2, 0, 0, 2},
            new int[] {0, 0, 2, 0, 2, 2},
            new int[] {2, 0, 2, 2, 0, 2},
            new int[] {0, 0, 2, 2, 0, 2},
            new int[] {0, 0, 2, 0, 1, 2},
            new int[] {1, 0, 2, 2, 0, 2},
            new int[] {0, 0, 2, 1, 0, 2},
            new int[] {2, 0, 2, 2, 0, 1});

    private final Dice dice;
    private final int width;
    private final int height;
    private final List<List<Vector3>> faces = new ArrayList<>();

    private ExactScenes(Dice dice, int width, int height) {
        this.dice = dice;
        this.width = width;
        this.height = height;
    }

    /** One of the shapes, with its corners on pixel centres. */
    static Optional<Specimen> onCentres(Dice dice, int shape) {
        ExactScenes scene = new ExactScenes(dice, CELL, CELL);
        scene.add(scene.shape(shape, dice.whole(2, 5), dice.whole(2, 5), 0), dice.oneIn(2));
        return scene.finish();
    }

    /** Every shape in both windings. */
    static Optional<Specimen> allOnCentres(Dice dice) {
        ExactScenes scene = new ExactScenes(dice, 4 * CELL, 4 * CELL);
        for (int k = 0; k < 2 * SHAPES.size(); k++) {
            int row = k / 4;
            scene.add(
                    scene.shape(k % SHAPES.size(), CELL * (k % 4) + dice.whole(2, 5), CELL * row + dice.whole(2, 5), 0),
                    k < SHAPES.size());
        }
        return scene.finish();
    }

    /**
     * A square that is cut into four again and again, each time with these chances in four, and then along diagonals.
     */
    static Optional<Specimen> mesh(Dice dice, int side, int cuts, int chances, double offset) {
        int size = Math.max(CELL, 2 * side);
        ExactScenes scene = new ExactScenes(dice, size, size);
        scene.addSquare(dice.whole(2, 5) + offset, dice.whole(2, 5) + offset, side, cuts, chances);
        return scene.finish();
    }

    /** Triangles that overlap, each level at one of these depths, with no edge near a sample. */
    static Optional<Specimen> level(Dice dice, double... depths) {
        ExactScenes scene = new ExactScenes(dice, CELL, CELL);
        for (double depth : depths) {
            scene.add(
                    scene.shape(
                            dice.whole(0, SHAPES.size() - 1), dice.whole(4, 24) / 4.0, dice.whole(4, 24) / 4.0, depth),
                    dice.oneIn(2));
        }
        return scene.finish().filter(Margins::areWideOnScreen);
    }

    /** Before a shape lie triangles of no area, along a row, a column and a diagonal of pixel centres. */
    static Optional<Specimen> withoutArea(Dice dice) {
        ExactScenes scene = new ExactScenes(dice, CELL, CELL);
        for (int[] line : new int[][] {{0, 1, 1, 1, 2, 1}, {1, 0, 1, 1, 1, 2}, {0, 0, 1, 1, 2, 2}}) {
            scene.add(scene.placed(line, 3, 3, 4, 4, 0.25), dice.oneIn(2));
        }
        scene.add(scene.placed(SHAPES.get(0), 3, 3, 4, 4, 0.5), dice.oneIn(2));
        return Optional.of(scene.inOrder(scene.faces));
    }

    /** Thousands of triangles with corners of their own, each round one pixel's centre. The last are the nearest. */
    static Optional<Specimen> crowd(Dice dice) {
        ExactScenes scene = new ExactScenes(dice, 8, 4);
        int count = dice.whole(4200, 4300);
        for (int k = 0; k < count; k++) {
            int row = k / 8 % 4;
            scene.add(
                    scene.placed(SHAPES.get(0), k % 8 - 0.25, row - 0.25, 0.5, 0.5, 0.75 - k / 8192.0), dice.oneIn(2));
        }
        return Optional.of(scene.inOrder(scene.faces));
    }

    private void addSquare(double left, double top, double side, int cuts, int chances) {
        if (cuts > 0 && dice.whole(1, 4) <= chances) {
            for (int k = 0; k < 4; k++) {
                addSquare(left + (k & 1) * side / 2, top + (k >> 1) * side / 2, side / 2, cuts - 1, chances);
            }
            return;
        }
        int first = dice.whole(0, 1);
        for (int shape : new int[] {first, first + 2}) {
            add(placed(SHAPES.get(shape), left, top, side / 2, side / 2, 0), dice.oneIn(2));
        }
    }

    private List<Vector3> shape(int shape, double left, double top, double depth) {
        return placed(SHAPES.get(shape), left, top, dice.oneIn(3) ? 2 : 4, dice.oneIn(3) ? 2 : 4, depth);
    }

    /** The world's unit is a pixel, with y upwards. */
    private List<Vector3> placed(int[] shape, double left, double top, double across, double down, double depth) {
        return IntStream.range(0, 3)
                .mapToObj(k -> new Vector3(
                        left + across * shape[2 * k] + 0.5 - width / 2.0,
                        height / 2.0 - 0.5 - top - down * shape[2 * k + 1],
                        0 - depth))
                .toList();
    }

    private void add(List<Vector3> corners, boolean isReversed) {
        List<Vector3> turned = new ArrayList<>(corners);
        Collections.rotate(turned, dice.whole(0, 2));
        if (isReversed) {
            Collections.reverse(turned);
        }
        faces.add(turned);
    }

    private Optional<Specimen> finish() {
        return Optional.of(inOrder(dice.shuffled(faces)));
    }

    private Specimen inOrder(List<List<Vector3>> listed) {
        double[] matrix = {2.0 / width, 0, 0, 0, 0, 2.0 / height, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1};
        return new Sketch(listed).seenIn(View.of(matrix, width, height));
    }
}
