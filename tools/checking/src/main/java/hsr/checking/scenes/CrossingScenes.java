package hsr.checking.scenes;

import static hsr.checking.scenes.SortableScenes.polar;

import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;

/** Scenes that no order of whole faces gets right, and views that clip or turn them. */
final class CrossingScenes {
    private CrossingScenes() {}

    static Specimen piercing(Dice dice) {
        Scene scene = soup(dice, 1).toScene();
        return new Specimen(scene, Views.ordinary(dice, scene, dice.point(1)));
    }

    /** Three to five slanting bars round a ring, or a ring of blades of which none crosses a neighbour's plane. */
    static Specimen cycles(Dice dice) {
        Sketch sketch = new Sketch();
        boolean bars = dice.oneIn(2);
        int count = bars ? dice.whole(3, 5) : dice.whole(6, 10);
        double start = dice.real(0, 1);
        double rise = dice.real(0.1, 0.3) * (dice.oneIn(2) ? 1 : -1);
        for (int k = 0; k < count; k++) {
            double turn = start + (double) k / count;
            if (bars) {
                sketch.add(
                        polar(1, turn, rise),
                        polar(1.1, turn + 1.35 / count, -rise),
                        polar(0.45, turn + 0.1 / count, rise));
            } else {
                sketch.add(
                        polar(0.2, turn, 0), polar(1, turn - 0.76 / count, -rise), polar(1, turn + 0.76 / count, rise));
            }
        }
        Scene scene = sketch.map(corner -> corner.plus(dice.point(0.01)))
                .jumbled(dice)
                .toScene();
        return new Specimen(scene, Views.ordinary(dice, scene, new Vector3(0, 0, 2)));
    }

    static Specimen behindTheEye(Dice dice) {
        return soup(dice, 2).seenIn(Views.varied(dice, Views.inside(dice)));
    }

    static Specimen skewViews(Dice dice) {
        return soup(dice, 1.5).seenIn(Views.varied(dice, Views.skew(dice)));
    }

    static Specimen mirroredViews(Dice dice) {
        Specimen plain = dice.oneIn(2) ? piercing(dice) : SortableScenes.closedMeshes(dice);
        double[] matrix = plain.view().matrix();
        int row = dice.whole(0, 2);
        for (int k = 4 * row; k < 4 * row + 4; k++) {
            matrix[k] = -matrix[k];
        }
        View view = plain.view().withMatrix(matrix);
        return new Specimen(plain.scene(), view.withCulling(dice.oneIn(2)));
    }

    private static Sketch soup(Dice dice, double reach) {
        return Sketch.triangles(dice.whole(2, 9), () -> dice.point(reach));
    }
}
