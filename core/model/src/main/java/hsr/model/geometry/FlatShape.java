package hsr.model.geometry;

import hsr.model.Scene;
import hsr.model.exact.Dyadic;
import hsr.model.exact.ExactVector;
import hsr.model.geometry.Neighbourhood.Step;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A triangle's picture as a convex polygon in rounded sample coordinates. It is a segment or a point if the triangle is
 * edge-on, and empty if no part of it is in front of the eye and near the picture.
 */
final class FlatShape {
    private static final int NO_SOURCE_EDGE = -1;

    /** A corner, and the triangle's edge on which the side to the next corner lies. */
    private record Turn(double x, double y, int sourceEdge) {}

    private record ExactTurn(ExactVector point, int sourceEdge) {}

    private final List<Turn> turns = new ArrayList<>();

    /** In homogeneous screen coordinates; null if they are the triangle's own. One of them may be the eye. */
    private @Nullable List<ExactVector> cutCorners;

    FlatShape(Projection projection, int triangle, SampledArea area) {
        Scene scene = projection.scene();
        int anyFlags = 0;
        int commonFlags = -1;
        ScreenPoint point = new ScreenPoint();
        for (int k = 0; k < 3; k++) {
            int vertex = scene.vertex(triangle, k);
            int flags = projection.transform().project(scene.x(vertex), scene.y(vertex), scene.z(vertex), 0, point);
            anyFlags |= flags;
            commonFlags &= flags;
            turns.add(new Turn(point.x, point.y, k));
        }
        if ((anyFlags & ScreenTransform.UNPLACED) != 0) {
            turns.clear();
            boolean isOff = area.isGrid() && (commonFlags & ScreenTransform.OFF_SCREEN) != 0;
            List<ExactTurn> part = isOff ? List.of() : inArea(projection, triangle, area);
            cutCorners = part.stream().map(ExactTurn::point).toList();
            for (ExactTurn turn : part) {
                Dyadic w = turn.point.w();
                if (w.signum() > 0) {
                    turns.add(new Turn(turn.point.x().over(w), turn.point.y().over(w), turn.sourceEdge));
                }
            }
        }
    }

    /** Sutherland and Hodgman's clipping, which unlike a fragment's keeps what has no area. */
    private static List<ExactTurn> inArea(Projection projection, int triangle, SampledArea area) {
        List<ExactTurn> polygon = IntStream.range(0, 3)
                .mapToObj(k -> new ExactTurn(projection.exactCorner(triangle, k), k))
                .toList();
        for (ExactVector border : List.of(
                ExactVector.of(1, 0, 0, -area.left),
                ExactVector.of(-1, 0, 0, area.right),
                ExactVector.of(0, 1, 0, -area.top),
                ExactVector.of(0, -1, 0, area.bottom))) {
            List<ExactTurn> inside = new ArrayList<>();
            for (int k = 0; k < polygon.size(); k++) {
                ExactTurn from = polygon.get(k);
                ExactVector to = polygon.get((k + 1) % polygon.size()).point;
                int fromSide = from.point.dot(border).signum();
                int toSide = to.dot(border).signum();
                if (fromSide >= 0) {
                    inside.add(fromSide == 0 && toSide < 0 ? new ExactTurn(from.point, NO_SOURCE_EDGE) : from);
                }
                if (fromSide * toSide < 0) {
                    inside.add(new ExactTurn(
                            from.point.blendToMeet(to, border).times(toSide),
                            toSide > 0 ? from.sourceEdge : NO_SOURCE_EDGE));
                }
            }
            polygon = inside;
        }
        return polygon;
    }

    @Nullable
    List<ExactVector> cutCorners() {
        return cutCorners;
    }

    /** Whether the sample is on one side of all its sides. Of a shape with no area, that says nothing. */
    boolean surrounds(Neighbourhood sample) {
        boolean left = false;
        boolean right = false;
        for (int k = 0; k < turns.size(); k++) {
            Turn from = turns.get(k);
            Turn to = turns.get((k + 1) % turns.size());
            double side = (to.x - from.x) * (sample.row() - from.y) - (to.y - from.y) * (sample.column() - from.x);
            left |= side < 0;
            right |= side > 0;
        }
        return left != right;
    }

    double distanceToOutline(Neighbourhood sample) {
        double least = Double.POSITIVE_INFINITY;
        for (int k = 0; k < turns.size(); k++) {
            least = Math.min(least, distanceToSide(k, sample.column(), sample.row(), sample));
        }
        return least;
    }

    double distanceToEdge(int edge, Neighbourhood sample) {
        for (int k = 0; k < turns.size(); k++) {
            if (turns.get(k).sourceEdge == edge) {
                return distanceToSide(k, sample.column(), sample.row(), sample);
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** From a position on screen, in samples of the image as they are round one of them. */
    private double distanceToSide(int side, double column, double row, Neighbourhood scale) {
        Turn from = turns.get(side);
        Turn to = turns.get((side + 1) % turns.size());
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        Step whole = scale.inImage(dx, dy);
        Step way = scale.inImage(column - from.x, row - from.y);
        double along = (way.x() * whole.x() + way.y() * whole.y()) / (whole.x() * whole.x() + whole.y() * whole.y());
        double share = along > 0 ? Math.min(along, 1) : 0;
        Step off = scale.inImage(from.x + share * dx - column, from.y + share * dy - row);
        return Math.sqrt(off.x() * off.x() + off.y() * off.y());
    }

    double thickness(Neighbourhood scale) {
        double least = Double.POSITIVE_INFINITY;
        for (int side = 0; side < turns.size(); side++) {
            double most = 0;
            for (Turn turn : turns) {
                most = Math.max(most, distanceToSide(side, turn.x, turn.y, scale));
            }
            least = Math.min(least, most);
        }
        return least;
    }

    SampleBox cellsIn(SampledArea area) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = right;
        for (Turn turn : turns) {
            left = Math.min(left, turn.x);
            right = Math.max(right, turn.x);
            top = Math.min(top, turn.y);
            bottom = Math.max(bottom, turn.y);
        }
        return area.cellsOf(left, right, top, bottom);
    }
}
