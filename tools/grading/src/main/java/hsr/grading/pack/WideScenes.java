package hsr.grading.pack;

import hsr.checking.mistakes.ScreenFace;
import hsr.checking.scenes.Specimen;
import hsr.model.DepthRange;
import hsr.model.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Scenes that leave wide margins. Each method makes one try, which may fail. Where no plane is meant to cut, depths
 * stay between 0 and 1, so that they are in view in Direct3D's range too.
 */
final class WideScenes {
    private WideScenes() {}

    /** Triangles that do not overlap, in a row. */
    static Optional<Specimen> apart(Draft draft, int count) {
        for (int k = 0; k < count; k++) {
            Vector3 centre = draft.pixelNear(new Vector3(Lens.WIDTH * (k + 0.5) / count, Lens.HEIGHT / 2.0, 1), 2);
            draft.within(centre, 6.0 / count, Draft.level(0.5).plus(draft.ramp(centre, 0.01)));
        }
        return draft.finish();
    }

    /** Two that reach into the corners of the image, whose outer rows and columns are easily lost. */
    static Optional<Specimen> toTheBorders(Draft draft) {
        return draft.filling(Draft.level(0.5)).finish();
    }

    /** Each is wholly nearer than the next. */
    static Optional<Specimen> layers(Draft draft, int count, double nearest, double gap) {
        for (int k = 0; k < count; k++) {
            Vector3 centre = draft.pixelNear(draft.middle, 2 + count);
            draft.within(centre, 4, Draft.level(nearest + k * gap).plus(draft.ramp(centre, gap / 100)));
        }
        return draft.finish();
    }

    /** The others each cross the first along a line between the pixel centres. */
    static Optional<Specimen> crossing(Draft draft, int count, double slope) {
        Vector3 ramp = draft.ramp(draft.pixelNear(draft.middle, 3), slope);
        Vector3 first = Draft.level(0.52).plus(ramp.times(-0.5));
        draft.within(draft.pixelNear(draft.middle, 3), 5.5, first);
        for (int k = 1; k < count; k++) {
            Vector3 centre = draft.pixelNear(draft.middle, 2.0 * count);
            draft.within(centre, 7.0 / count + 1, first.plus(k == 1 ? ramp : draft.ramp(centre, slope)));
        }
        return draft.finish().filter(specimen -> new Hiding(specimen).hasRingOf(2));
    }

    /** Like the blades of a fan, each slopes away along the ring. */
    static Optional<Specimen> ring(Draft draft, int count) {
        double start = draft.dice.real(0, 1);
        for (int k = 0; k < count; k++) {
            double angle = 2 * Math.PI * (start + (double) k / count);
            Vector3 outwards = new Vector3(StrictMath.cos(angle), StrictMath.sin(angle), 0);
            Vector3 along = new Vector3(-outwards.y(), outwards.x(), 0).times(0.02);
            draft.within(
                    draft.middle.plus(outwards.times(5.5)),
                    3.2,
                    along.plus(Draft.level(0.5 - along.dot(draft.middle))));
        }
        return draft.finish().filter(specimen -> {
            Hiding hiding = new Hiding(specimen);
            return hiding.hasRingOf(count) && !hiding.hasAnyPiercing();
        });
    }

    /** A triangle through the plane at the depth of -1 or 1. */
    static Draft cutBy(Draft draft, double plane) {
        Vector3 centre = draft.pixelNear(draft.middle, 3);
        return draft.within(centre, 5, Draft.level(plane).plus(draft.ramp(centre, 0.04)));
    }

    /** Whole triangles before the near plane, just behind it, and beyond the far plane. */
    static Optional<Specimen> aroundThePlanes(Draft draft) {
        for (double depth : new double[] {-1.25, -0.75, 1.25}) {
            draft.within(draft.pixelNear(draft.middle, 6), 4, Draft.level(depth));
        }
        return draft.finish();
    }

    /** What the two planes leave of it is a pentagon. */
    static Optional<Specimen> cutByBoth(Draft draft) {
        Vector3 near = draft.line(draft.middle, 4);
        return draft.within(
                        draft.middle, 6, Draft.level(-1).plus(near.times(2 / Math.rint(8 * ScreenFace.slopeOf(near)))))
                .finish()
                .filter(specimen -> {
                    Vector3 depths = ScreenFace.allOf(specimen.scene(), specimen.view())
                            .get(0)
                            .depths();
                    double middle =
                            depths.x() + depths.y() + depths.z() - ScreenFace.least(depths) - ScreenFace.most(depths);
                    return ScreenFace.least(depths) < -1.75 && Math.abs(middle) < 0.5 && ScreenFace.most(depths) > 1.75;
                });
    }

    /** A triangle over each side of the image. */
    static Optional<Specimen> overEachSide(Draft draft) {
        double across = draft.middle.x();
        double down = draft.middle.y();
        List<Vector3> ways = List.of(
                new Vector3(1 - across, 0, 0),
                new Vector3(across - 2, 0, 0),
                new Vector3(0, 1 - down, 0),
                new Vector3(0, down - 2, 0));
        for (int k = 0; k < ways.size(); k++) {
            draft.leaving(draft.middle.plus(ways.get(k)), 4, Draft.level(0.2 * (k + 1)));
        }
        return draft.finish();
    }

    /** Two that cross in the image, and reach far out of it. */
    static Optional<Specimen> crossingPastTheSides(Draft draft) {
        Vector3 ramp = draft.ramp(draft.middle, 0.005);
        return draft.leaving(draft.middle, 11, Draft.level(0.5).plus(ramp))
                .leaving(draft.middle, 11, Draft.level(0.5).minus(ramp))
                .finish();
    }

    /** A small triangle, before one that is larger than the image. */
    static Optional<Specimen> pastTheSides(Draft draft) {
        return draft.leaving(draft.middle, 21, Draft.level(0.7))
                .leaving(draft.pixelNear(draft.middle, 10), 6, Draft.level(0.3).plus(draft.ramp(draft.middle, 0.004)))
                .finish();
    }

    /** Like a floor, it runs under the eye. The near plane cuts it in the image, or beside it. */
    static Draft reachingBehind(Draft draft, int corners, double slope) {
        Vector3 centre = draft.pixelNear(draft.middle, 5);
        Vector3 cut = draft.line(centre, 1 / slope);
        return draft.reachingBehind(
                corners, centre, 6, Draft.level(-1).plus(cut.times(slope / ScreenFace.slopeOf(cut))));
    }

    /** Its one corner before the eye is high in the image, and so does not bound its rows. */
    static Optional<Specimen> hangingFromAbove(Draft draft) {
        return reachingBehind(draft, 2, 0.04)
                .finish()
                .filter(specimen -> ScreenFace.allOf(specimen.scene(), specimen.view()).get(0).corners().stream()
                        .allMatch(corner -> corner.z() < 0 || corner.y() / corner.z() < draft.middle.x()));
    }

    static Draft withBackdrop(Draft draft) {
        return draft.within(draft.pixelNear(draft.middle, 4), 5, Draft.level(0.97));
    }

    /** Copies have the same depths whatever the rounding. */
    static Optional<Specimen> copies(Draft draft) {
        return draft.within(draft.middle, 5, Draft.level(0.5).plus(draft.ramp(draft.middle, 0.02)))
                .again()
                .again()
                .finish();
    }

    /** The same picture from a matrix that is 64 times smaller, as if the scene were. Its w is far below 1. */
    static Optional<Specimen> shrunk(Optional<Specimen> specimen) {
        return specimen.map(usual -> usual.with(usual.view()
                .withMatrix(Arrays.stream(usual.view().matrix())
                        .map(entry -> entry / 64)
                        .toArray())));
    }

    /** The same picture in a range from 0 to 1. The matrix is rounded by far less than the margins. */
    static Optional<Specimen> inRange(DepthRange range, Optional<Specimen> specimen) {
        return specimen.map(usual -> {
            double[] matrix = usual.view().matrix();
            for (int k = 8; k < 12; k++) {
                matrix[k] = (float) ((matrix[k + 4] + range.direction() * matrix[k]) / 2) + 0.0;
            }
            return usual.with(usual.view().withMatrix(matrix).withDepthRange(range));
        });
    }

    static Optional<Specimen> culled(Optional<Specimen> specimen) {
        return specimen.map(both -> both.with(both.view().withCulling(true)));
    }
}
