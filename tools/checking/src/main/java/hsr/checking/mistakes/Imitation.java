package hsr.checking.mistakes;

import hsr.harness.IdKind;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A small renderer with one mistake, which answers for one pixel at a time. */
final class Imitation {
    private static final Vector3 ONES = new Vector3(1, 1, 1);
    private static final List<Vector3> NUDGES = IntStream.range(0, 4)
            .mapToObj(k -> new Vector3(k & 1, k >> 1, 0)
                    .minus(new Vector3(0.5, 0.5, 0))
                    .times(1.0 / 16))
            .toList();

    private final Mistake mistake;
    private final Scene scene;
    private final View view;
    private final IdKind kind;
    private final FaceGrid grid;
    private final Map<Integer, ScreenFace> faces = new HashMap<>();

    Imitation(Mistake mistake, Scene scene, View view, IdKind kind, Function<double[], FaceGrid> grids) {
        this.mistake = mistake;
        this.kind = kind;
        this.scene = scene;
        this.view = view;
        grid = grids.apply(matrix());
    }

    private double[] matrix() {
        double[] given = view.matrix();
        double[] matrix = view.matrixInOpenGlRange();
        double aspect = (double) view.columns() / view.rows();
        return IntStream.range(0, 16)
                .mapToDouble(k -> switch (mistake) {
                    case TRANSPOSES_THE_MATRIX -> given[k % 4 * 4 + k / 4];
                    case NEVER_DIVIDES -> k < 12 ? matrix[k] : k < 15 ? 0 : 1;
                    case SWAPS_WIDTH_AND_HEIGHT ->
                        k < 4
                                ? (matrix[k] + matrix[k + 12]) / aspect - matrix[k + 12]
                                : k < 8 ? (matrix[k] - matrix[k + 8]) * aspect + matrix[k + 8] : matrix[k];
                    case IGNORES_THE_RANGE -> given[k];
                    default -> matrix[k];
                })
                .toArray();
    }

    IdImage image() {
        IdImage image = new IdImage(view);
        for (int row = 0; row < view.rows(); row++) {
            for (int column = 0; column < view.columns(); column++) {
                image.set(column, row, idAt(column, row));
            }
        }
        return image;
    }

    int idAt(int column, int row) {
        return idAt(column, row, Vector3.ZERO);
    }

    /** Whether it would show this id if the sample were moved a little, as a renderer's own rounding does. */
    boolean nearlyShows(int id, int column, int row) {
        return NUDGES.stream().anyMatch(nudge -> idAt(column, row, nudge) == id);
    }

    private int idAt(int column, int row, Vector3 nudge) {
        boolean isLeftOut = (mistake == Mistake.LIMITS_ROWS_BY_WIDTH && row >= view.columns())
                || (mistake == Mistake.LIMITS_COLUMNS_BY_HEIGHT && column >= view.rows());
        int triangle =
                isLeftOut ? IdImage.NOTHING : nearest(sampleOf(column, row).plus(nudge));
        return stored(triangle == IdImage.NOTHING ? triangle : kind.idOf(triangle, scene));
    }

    private int nearest(Vector3 sample) {
        int winner = IdImage.NOTHING;
        double least = Double.POSITIVE_INFINITY;
        for (int id : grid.near(sample, mistake == Mistake.DIVIDES_BEFORE_CLIPPING || mistake == Mistake.NEVER_CLIPS)) {
            ScreenFace face = faces.computeIfAbsent(id, any -> placed(grid.face(id)));
            if (covers(face, sample)
                    && isBetweenPlanes(face.weightsAt(sample).dot(face.z()))
                    && !drops(id, face)
                    && !isCulled(id, face)) {
                double key = depthKey(
                        id,
                        face,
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
        boolean isInFront = ScreenFace.least(face.w()) > 0;
        return switch (mistake) {
            case DIVIDES_BEFORE_CLIPPING, NEVER_CLIPS -> face.divided(place -> place);
            case ROUNDS_VERTICES -> isInFront ? face.divided(place -> Math.rint(place + 0.5) - 0.5) : face;
            case TRUNCATES_VERTICES -> isInFront ? face.divided(place -> Math.floor(place + 0.5) - 0.5) : face;
            default -> face;
        };
    }

    private boolean drops(int id, ScreenFace face) {
        return switch (mistake) {
            case DRAWS_NOTHING -> true;
            case SKIPS_THE_FIRST -> id == 0;
            case SKIPS_THE_LAST -> id == scene.triangleCount() - 1;
            case DROPS_FACES_CUT_BY_NEAR -> ScreenFace.least(face.w().plus(face.z())) < 0;
            case DROPS_CUT_FACES ->
                Math.min(
                                ScreenFace.least(face.w().plus(face.z())),
                                ScreenFace.least(face.w().minus(face.z())))
                        < 0;
            case DROPS_FACES_THAT_LEAVE -> cornersInView(face) < 3;
            case DROPS_FACES_WITH_NO_CORNER_IN_VIEW -> cornersInView(face) == 0;
            case DROPS_TINY_FACES -> Math.abs(face.divided(place -> place).determinant()) < 0.5;
            case DROPS_FACES_BEHIND -> ScreenFace.least(face.w()) <= 0;
            default -> false;
        };
    }

    private long cornersInView(ScreenFace face) {
        double[] depths = {face.depths().x(), face.depths().y(), face.depths().z()};
        return IntStream.range(0, 3)
                .filter(k -> Math.abs(depths[k]) <= 1
                        && ScreenFace.isOnScreen(face.corners().get(k), view, 0))
                .count();
    }

    private boolean isCulled(int id, ScreenFace face) {
        if (!view.cullsBackOf(scene, id)) {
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
            case HALVES_IN_INTEGERS -> new Vector3(column + view.columns() % 2 / 2.0, row + view.rows() % 2 / 2.0, 1);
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
        return mistake != Mistake.STOPS_SHORT || !isAtEndOfBox(face, sample);
    }

    private static boolean isAtEndOfBox(ScreenFace face, Vector3 sample) {
        return face.corners().stream().allMatch(at -> at.x() < (sample.x() + 0.5) * at.z())
                || face.corners().stream().allMatch(at -> at.y() < (sample.y() + 0.5) * at.z());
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
            case HAS_NO_PLANES, NEVER_CLIPS, NEVER_DIVIDES -> true;
            case DROPS_FACES_IN_NEAR_PLANE -> depth > -1 && depth <= 1;
            case DROPS_FACES_IN_FAR_PLANE -> depth >= -1 && depth < 1;
            case DROPS_FACES_IN_THE_PLANES -> depth > -1 && depth < 1;
            case CLIPS_AT_ZERO -> depth >= 0 && depth <= 1;
            default -> depth >= -1 && depth <= 1;
        };
    }

    /** The least wins. It is rounded to a float, so that what is equal but for the rounding here is a tie. */
    private double depthKey(int id, ScreenFace face, Vector3 weights) {
        Vector3 w = face.w();
        Vector3 onScreen = new Vector3(weights.x() * w.x(), weights.y() * w.y(), weights.z() * w.z());
        return (float)
                switch (mistake) {
                    case LAST_WINS -> -id;
                    case FIRST_WINS -> id;
                    case FARTHEST_WINS -> -weights.dot(face.z());
                    case IGNORES_THE_SIGN -> Math.abs(weights.dot(face.z()));
                    case KEEPS_8_BITS -> Math.floor(255 * (weights.dot(face.z()) + 1) / 2);
                    case KEEPS_16_BITS -> Math.floor(65535 * (weights.dot(face.z()) + 1) / 2);
                    case ONE_DEPTH_A_FACE -> face.depths().dot(ONES);
                    case DEPTH_OF_THE_FIRST_CORNER -> face.depths().x();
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
            case KEEPS_IDS_IN_16_BITS -> id == IdImage.NOTHING ? id : id & 0xFFFF;
            case CLEARS_TO_ZERO -> Math.max(0, id);
            default -> id;
        };
    }
}
