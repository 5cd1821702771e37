package hsr.drawing;

import hsr.drawing.Solids.Solid;
import hsr.model.Job;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.intervalrtree.SortedPackedIntervalRTree;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** The cut faces of a section: the parts of its plane that are inside a closed solid. */
final class Caps {
    static final Caps NONE = new Caps(List.of(), List.of());

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** One of the triangles that tile them. */
    record Piece(List<Vector3> corners, Sheet sheet) {}

    /** A side of a solid's cut, in the plane's own coordinates. */
    private record Side(Spot from, Spot to, int solid) {}

    private final List<Piece> pieces;
    private final List<CutFace> faces;

    private Caps(List<Piece> pieces, List<CutFace> faces) {
        this.pieces = pieces;
        this.faces = faces;
    }

    List<Piece> pieces() {
        return pieces;
    }

    /** Those that are in view. */
    List<CutFace> faces() {
        return faces;
    }

    static Caps of(RepairedSurface surface, Viewport viewport, Job job) {
        HalfSpace kept = viewport.cutters().get(0);
        List<Solid> solids = Solids.of(surface, job);
        List<Side> sides = new ArrayList<>();
        Frame frame = null;
        for (int solid = 0; solid < solids.size(); solid++) {
            for (int triangle : solids.get(solid).triangles()) {
                job.checkpoint();
                double tolerance = surface.welded().sheetOf(triangle).tolerance();
                for (List<Vector3> cut : kept.cutsOf(surface.adjacency().rimOf(triangle), tolerance)) {
                    if (frame == null) {
                        Vector3 point = cut.get(0);
                        frame = Frame.on(point.minus(kept.normal().times(kept.heightOf(point))), kept.normal());
                    }
                    sides.add(new Side(frame.spotOf(cut.get(0)), frame.spotOf(cut.get(1)), solid));
                }
            }
        }
        return frame == null ? NONE : enclosedBy(sides, solids, frame, surface, viewport, job);
    }

    /** The sides divide the plane into cells, each of which is wholly inside or outside. */
    private static Caps enclosedBy(
            List<Side> sides, List<Solid> solids, Frame frame, RepairedSurface surface, Viewport viewport, Job job) {
        SortedPackedIntervalRTree byHeight = new SortedPackedIntervalRTree();
        sides.forEach(side ->
                byHeight.insert(Math.min(side.from.y(), side.to.y()), Math.max(side.from.y(), side.to.y()), side));
        Polygonizer cells = new Polygonizer();
        cells.add(OverlayNGRobust.union(GEOMETRY.createMultiLineString(sides.stream()
                .map(side -> GEOMETRY.createLineString(new Coordinate[] {
                    new Coordinate(side.from.x(), side.from.y()), new Coordinate(side.to.x(), side.to.y())
                }))
                .toArray(LineString[]::new))));
        List<Piece> pieces = new ArrayList<>();
        List<CutFace> faces = new ArrayList<>();
        for (Object found : cells.getPolygons()) {
            job.checkpoint();
            Polygon cell = (Polygon) found;
            OptionalInt solid = solidAround(cell.getInteriorPoint().getCoordinate(), byHeight, solids);
            if (solid.isPresent()) {
                Sheet sheet = surface.welded()
                        .sheetOf(solids.get(solid.getAsInt()).triangles().get(0));
                partsOf(PolygonTriangulator.triangulate(cell), frame)
                        .forEach(corners -> pieces.add(new Piece(corners, sheet)));
                List<List<Spot>> rings = partsOf(cell.getBoundary(), frame)
                        .map(ring -> viewport.clip(ring, sheet.tolerance()).stream()
                                .map(viewport::spotOf)
                                .toList())
                        .filter(ring -> ring.size() > 2)
                        .toList();
                if (!rings.isEmpty()) {
                    faces.add(new CutFace(rings));
                }
            }
        }
        return new Caps(pieces, faces);
    }

    /** The corners in the world of each ring or triangle. */
    private static Stream<List<Vector3>> partsOf(Geometry geometry, Frame frame) {
        return IntStream.range(0, geometry.getNumGeometries())
                .mapToObj(k -> Arrays.stream(geometry.getGeometryN(k).getCoordinates())
                        .skip(1)
                        .map(at -> frame.pointAt(at.x, at.y))
                        .toList());
    }

    /** One of those that wind round a point, unless they cancel, as a shell and the cavity in it do. */
    private static OptionalInt solidAround(Coordinate point, SortedPackedIntervalRTree byHeight, List<Solid> solids) {
        Map<Integer, Integer> windings = new TreeMap<>();
        byHeight.query(point.y, point.y, found -> {
            Side side = (Side) found;
            double share = (point.y - side.from.y()) / (side.to.y() - side.from.y());
            if ((side.from.y() > point.y) != (side.to.y() > point.y)
                    && side.from.towards(side.to, share).x() > point.x) {
                windings.merge(side.solid, side.to.y() > point.y ? 1 : -1, Integer::sum);
            }
        });
        windings.entrySet()
                .removeIf(entry ->
                        (solids.get(entry.getKey()).isOriented() ? entry.getValue() : entry.getValue() % 2) == 0);
        boolean isInside = windings.keySet().stream()
                        .anyMatch(solid -> !solids.get(solid).isOriented())
                || windings.values().stream().mapToInt(Integer::intValue).sum() != 0;
        return isInside ? windings.keySet().stream().mapToInt(Integer::intValue).findFirst() : OptionalInt.empty();
    }
}
