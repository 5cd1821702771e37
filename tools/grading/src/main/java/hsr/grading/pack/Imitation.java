package hsr.grading.pack;

import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;
import java.util.stream.IntStream;

/** A small renderer with one mistake. It only explains others' images, and never decides what is right. */
final class Imitation {
    private static final Vector3 ONES = new Vector3(1, 1, 1);

    private final Mistake mistake;
    private final View view;
    private final List<ScreenFace> faces;

    Imitation(Mistake mistake, Scene scene, View view) {
        this.mistake = mistake;
        this.view = view;
        double[] matrix = view.matrix();
        View seen = mistake == Mistake.TRANSPOSES_THE_MATRIX
                ? view.withMatrix(IntStream.range(0, 16)
                        .mapToDouble(k -> matrix[k % 4 * 4 + k / 4])
                        .toArray())
                : view;
        faces = ScreenFace.allOf(scene, seen).stream().map(this::placed).toList();
    }

    IdImage image() {
        IdImage image = new IdImage(view);
        int[] drawn = IntStream.range(0, faces.size())
                .filter(id -> !skips(id) && !drops(faces.get(id)))
                .toArray();
        for (int row = 0; row < view.rows(); row++) {
            for (int column = 0; column < view.columns(); column++) {
                image.set(column, row, stored(nearest(drawn, sampleOf(column, row))));
            }
        }
        return image;
    }

    private int nearest(int[] drawn, Vector3 sample) {
        int winner = IdImage.NOTHING;
        double least = Double.POSITIVE_INFINITY;
        for (int id : drawn) {
            ScreenFace face = faces.get(id);
            if (covers(face, sample) && isBetweenPlanes(face.weightsAt(sample).dot(face.z()))) {
                double key = depthKey(
                        id,
                        face.weightsAt(
                                mistake == Mistake.RESTARTS_CLAMPED_SPANS
                                        ? sample.plus(lostColumns(face, sample))
                                        : sample));
                if (key < least || (key == least && mistake == Mistake.LATER_WINS_TIES)) {
                    winner = id;
                    least = key;
                }
            }
        }
        return winner;
    }

    /** From column 0 back to where the span of the sample's row starts. */
    private static Vector3 lostColumns(ScreenFace face, Vector3 sample) {
        double start = face.edges().stream()
                .filter(edge -> edge.x() > 0)
                .mapToDouble(edge -> -(edge.y() * sample.y() + edge.z()) / edge.x())
                .max()
                .orElse(0);
        return new Vector3(Math.min(0, Math.ceil(start)), 0, 0);
    }

    private ScreenFace placed(ScreenFace face) {
        return switch (mistake) {
            case DIVIDES_BEFORE_CLIPPING -> face.divided(place -> place);
            case ROUNDS_VERTICES -> face.divided(place -> Math.rint(place + 0.5) - 0.5);
            case TRUNCATES_VERTICES -> face.divided(place -> Math.floor(place + 0.5) - 0.5);
            case NEVER_DIVIDES ->
                ScreenFace.of(
                        face.corners().stream()
                                .map(at -> at.plus(new Vector3((view.columns() - 1) / 2.0, (view.rows() - 1) / 2.0, 1)
                                        .times(1 - at.z())))
                                .toList(),
                        face.depths());
            default -> face;
        };
    }

    private boolean skips(int id) {
        return (mistake == Mistake.SKIPS_THE_FIRST && id == 0)
                || (mistake == Mistake.SKIPS_THE_LAST && id == faces.size() - 1);
    }

    private boolean drops(ScreenFace face) {
        boolean isCutByNear = ScreenFace.least(face.w().plus(face.z())) < 0;
        boolean isCut = isCutByNear || ScreenFace.least(face.w().minus(face.z())) < 0;
        return isCulled(face)
                || switch (mistake) {
                    case DRAWS_NOTHING -> true;
                    case DROPS_FACES_CUT_BY_NEAR -> isCutByNear;
                    case DROPS_CUT_FACES -> isCut;
                    case DROPS_FACES_THAT_LEAVE ->
                        isCut || !face.corners().stream().allMatch(at -> Margins.isOnScreen(at, view, 0));
                    case DROPS_TINY_FACES ->
                        Math.abs(face.divided(place -> place).determinant()) < 0.5;
                    case DROPS_FACES_BEHIND -> ScreenFace.least(face.w()) <= 0;
                    default -> false;
                };
    }

    private boolean isCulled(ScreenFace face) {
        if (!view.cullsBackFaces()) {
            return mistake == (face.isClockwise() ? Mistake.CULLS_UNASKED : Mistake.CULLS_FRONT_FACES_UNASKED);
        }
        return switch (mistake) {
            case CULLS_NOTHING -> false;
            case CULLS_FRONT_FACES -> !face.isClockwise();
            case CULLS_BY_SCREEN_AREA -> face.divided(place -> place).isClockwise();
            default -> face.isClockwise();
        };
    }

    private Vector3 sampleOf(int column, int row) {
        return switch (mistake) {
            case UPSIDE_DOWN -> new Vector3(column, view.rows() - 1 - row, 1);
            case MIRRORED -> new Vector3(view.columns() - 1 - column, row, 1);
            case SAMPLES_TOP_LEFT -> new Vector3(column - 0.5, row - 0.5, 1);
            case SAMPLES_BOTTOM_LEFT -> new Vector3(column - 0.5, row + 0.5, 1);
            case SAMPLES_BOTTOM_RIGHT -> new Vector3(column + 0.5, row + 0.5, 1);
            case SPANS_CENTRE_TO_CENTRE ->
                new Vector3(
                        column * view.columns() / (view.columns() - 1.0) - 0.5,
                        row * view.rows() / (view.rows() - 1.0) - 0.5,
                        1);
            default -> new Vector3(column, row, 1);
        };
    }

    private boolean covers(ScreenFace face, Vector3 sample) {
        for (Vector3 edge : face.edges()) {
            double side = edge.dot(sample);
            if (!(side > 0 || (side == 0 && takesSamplesOn(edge)))) {
                return false;
            }
        }
        return true;
    }

    private boolean takesSamplesOn(Vector3 edge) {
        boolean isLevel = edge.x() == 0;
        boolean isTopOrLeft = isLevel ? edge.y() > 0 : edge.x() > 0;
        return switch (mistake) {
            case TAKES_ALL_EDGES -> true;
            case TAKES_NO_EDGES -> false;
            case TAKES_BOTTOM_AND_LEFT, UPSIDE_DOWN -> isTopOrLeft != isLevel;
            case TAKES_TOP_AND_RIGHT, MIRRORED -> isTopOrLeft == isLevel;
            case TAKES_BOTTOM_AND_RIGHT -> !isTopOrLeft;
            default -> isTopOrLeft;
        };
    }

    private boolean isBetweenPlanes(double depth) {
        return switch (mistake) {
            case HAS_NO_NEAR_PLANE -> depth <= 1;
            case HAS_NO_FAR_PLANE -> depth >= -1;
            case HAS_NO_PLANES -> true;
            case CLIPS_AT_ZERO -> depth >= 0 && depth <= 1;
            default -> depth >= -1 && depth <= 1;
        };
    }

    /** The least wins. It is rounded to a float, so that what is equal but for the rounding here is a tie. */
    private double depthKey(int id, Vector3 weights) {
        ScreenFace face = faces.get(id);
        Vector3 w = face.w();
        Vector3 onScreen = new Vector3(weights.x() * w.x(), weights.y() * w.y(), weights.z() * w.z());
        return (float)
                switch (mistake) {
                    case LAST_WINS -> -id;
                    case FIRST_WINS -> id;
                    case FARTHEST_WINS -> -weights.dot(face.z());
                    case IGNORES_THE_SIGN -> Math.abs(weights.dot(face.z()));
                    case KEEPS_8_BITS -> Math.floor(255 * (weights.dot(face.z()) + 1) / 2);
                    case ONE_DEPTH_A_FACE -> face.depths().dot(ONES);
                    case SORTS_BY_FARTHEST_CORNER -> ScreenFace.most(face.depths());
                    case INTERPOLATES_Z -> onScreen.dot(face.z());
                    case INTERPOLATES_W -> onScreen.dot(w);
                    case CORRECTS_DEPTH_FOR_PERSPECTIVE -> weights.dot(face.depths()) / weights.dot(ONES);
                    case COMPARES_W -> 1 / weights.dot(ONES);
                    default -> weights.dot(face.z());
                };
    }

    private int stored(int id) {
        return switch (mistake) {
            case COUNTS_FROM_ONE -> id == IdImage.NOTHING ? id : id + 1;
            case COUNTS_FROM_ONE_ON_ZERO -> id + 1;
            case KEEPS_IDS_IN_A_BYTE -> id == IdImage.NOTHING ? id : id & 0xFF;
            case CLEARS_TO_ZERO -> Math.max(0, id);
            default -> id;
        };
    }
}
