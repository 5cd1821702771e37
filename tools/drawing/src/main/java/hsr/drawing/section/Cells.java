package hsr.drawing.section;

import hsr.drawing.Spot;
import hsr.drawing.repair.Sheet;
import hsr.model.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.intervalrtree.SortedPackedIntervalRTree;
import org.locationtech.jts.operation.overlayng.CoverageUnion;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** The cells into which outlines divide their plane, and the solid that each one lies in. */
final class Cells {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final int NONE = -1;

    /** As a share of it. A cavity leaves more of its solid than this. */
    private static final double SAME_AREA = 1e-6;

    /** A connected part of one solid's cut. */
    record Part(Polygon polygon, Sheet sheet) {}

    /** With the numbers of the outlines that enclose it, in order, and how often each winds round it. */
    private record Cell(Polygon polygon, List<Integer> outlines, Map<Integer, Integer> windings) {}

    private record NumberedSide(Side side, int outline) {}

    private final List<Outline> outlines;
    private final Shells shells;
    private final List<Cell> cells = new ArrayList<>();

    /** For each outline: that of the solid in which it is a cavity, or {@link #NONE}. */
    private final int[] hosts;

    private final double[] areas;

    Cells(List<Outline> outlines, Shells shells, Job job) {
        this.outlines = outlines;
        this.shells = shells;
        areas = new double[outlines.size()];
        SortedPackedIntervalRTree byHeight = new SortedPackedIntervalRTree();
        List<LineString> lines = new ArrayList<>();
        for (int number = 0; number < outlines.size(); number++) {
            for (Side side : outlines.get(number).sides()) {
                byHeight.insert(
                        Math.min(side.from().y(), side.to().y()),
                        Math.max(side.from().y(), side.to().y()),
                        new NumberedSide(side, number));
            }
            addChains(outlines.get(number).sides(), lines);
            addChains(outlines.get(number).walls(), lines);
        }
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.add(OverlayNGRobust.union(GEOMETRY.createMultiLineString(lines.toArray(LineString[]::new))));
        for (Object found : polygonizer.getPolygons()) {
            job.checkpoint();
            Polygon polygon = (Polygon) found;
            Map<Integer, Integer> windings =
                    windingsAround(polygon.getInteriorPoint().getCoordinate(), byHeight);
            cells.add(new Cell(polygon, List.copyOf(windings.keySet()), windings));
            windings.keySet().forEach(outline -> areas[outline] += polygon.getArea());
        }
        hosts = findCavities();
    }

    /** Sides that follow each other become one line, since JTS pays for each line far more than for each corner. */
    private static void addChains(List<Side> sides, List<LineString> into) {
        Map<Spot, Side> onwards = new HashMap<>();
        sides.forEach(side -> onwards.put(side.from(), side));
        Set<Side> taken = new HashSet<>();
        for (Side first : sides) {
            List<Coordinate> chain = new ArrayList<>(
                    List.of(new Coordinate(first.from().x(), first.from().y())));
            for (Side side = first; side != null && taken.add(side); side = onwards.get(side.to())) {
                chain.add(new Coordinate(side.to().x(), side.to().y()));
            }
            if (chain.size() > 1) {
                into.add(GEOMETRY.createLineString(chain.toArray(Coordinate[]::new)));
            }
        }
    }

    private Map<Integer, Integer> windingsAround(Coordinate point, SortedPackedIntervalRTree byHeight) {
        Map<Integer, Integer> windings = new TreeMap<>();
        byHeight.query(point.y, point.y, found -> {
            NumberedSide numbered = (NumberedSide) found;
            int winding = numbered.side.windingAround(point);
            if (winding != 0) {
                windings.merge(numbered.outline, winding, Integer::sum);
            }
        });
        windings.entrySet().removeIf(entry -> !outlines.get(entry.getKey()).encloses(entry.getValue()));
        return windings;
    }

    /** A cavity lies wholly inside a solid, and is wound the other way. What lies inside a cavity is solid again. */
    private int[] findCavities() {
        Comparator<Integer> largestFirst = Comparator.<Integer>comparingDouble(outline -> -areas[outline])
                .thenComparing(Comparator.naturalOrder());
        Map<Integer, List<Integer>> around = new TreeMap<>(largestFirst);
        Map<Integer, Cell> samples = new HashMap<>();
        for (Cell cell : cells) {
            if (!cell.outlines.isEmpty() && !isHairline(cell.polygon, sheetOf(cell.outlines.get(0)))) {
                cell.outlines.forEach(outline -> around.computeIfAbsent(outline, any -> new ArrayList<>(cell.outlines))
                        .retainAll(cell.outlines));
                cell.outlines.forEach(outline -> samples.putIfAbsent(outline, cell));
            }
        }
        int[] found = new int[outlines.size()];
        Arrays.fill(found, NONE);
        around.forEach((inner, others) -> {
            Cell cell = Objects.requireNonNull(samples.get(inner));
            others.stream()
                    .filter(outer -> areas[inner] < (1 - SAME_AREA) * areas[outer])
                    .sorted(largestFirst.reversed())
                    .filter(outer -> shells.stayInside(
                            outlines.get(inner).shells(), outlines.get(outer).shells(), senseOf(outer, cell)))
                    .findFirst()
                    .filter(outer -> found[outer] == NONE && senseOf(outer, cell) * senseOf(inner, cell) < 0)
                    .filter(outer -> !areWelded(outlines.get(inner), outlines.get(outer)))
                    .ifPresent(outer -> found[inner] = outer);
        });
        return found;
    }

    /** 1 for anticlockwise. An outline of several solids may run one way here, and the other way there. */
    private int senseOf(int number, Cell cell) {
        Outline outline = outlines.get(number);
        return (int) Math.signum(outline.isOriented() ? cell.windings.getOrDefault(number, 0) : outline.signedArea());
    }

    /** A solid that shares an edge with another reaches that one's surface, and so is not wholly inside it. */
    private boolean areWelded(Outline inner, Outline outer) {
        Side first = inner.sides().get(0);
        Side second = outer.sides().get(0);
        return shells.sheetOf(first.triangle()).equals(shells.sheetOf(second.triangle()))
                && shells.bodies().of(first.source()) != shells.bodies().of(second.source())
                && !Collections.disjoint(Loops.endsOf(inner.sides()), Loops.endsOf(outer.sides()));
    }

    private Sheet sheetOf(int outline) {
        return shells.sheetOf(outlines.get(outline).sides().get(0).triangle());
    }

    /** Such as rounding leaves between two solids that touch. */
    private boolean isHairline(Polygon polygon, Sheet sheet) {
        return 2 * polygon.getArea()
                <= Math.max(sheet.tolerance(), shells.surface().flushReach() / 2) * polygon.getLength();
    }

    /** Where solids overlap, the cut belongs to the smallest. */
    List<Part> solidParts(Job job) {
        Map<Integer, List<Polygon>> bySolid = new TreeMap<>();
        for (Cell cell : cells) {
            cell.outlines.stream()
                    .filter(solid ->
                            hosts[solid] == NONE && cell.outlines.stream().noneMatch(other -> hosts[other] == solid))
                    .min(Comparator.comparingDouble(solid -> areas[solid]))
                    .ifPresent(solid -> bySolid.computeIfAbsent(solid, any -> new ArrayList<>())
                            .add(cell.polygon));
        }
        List<Part> parts = new ArrayList<>();
        bySolid.forEach((solid, own) -> {
            job.checkpoint();
            Geometry all = GEOMETRY.createGeometryCollection(own.toArray(Polygon[]::new));
            Geometry merged = own.size() > 1 && outlines.get(solid).walls().isEmpty() ? CoverageUnion.union(all) : all;
            for (int k = 0; k < merged.getNumGeometries(); k++) {
                Polygon polygon = (Polygon) merged.getGeometryN(k);
                if (polygon.getArea() > sheetOf(solid).tolerance() * polygon.getLength() / 2
                        && (merged.getNumGeometries() == 1 || !isHairline(polygon, sheetOf(solid)))) {
                    parts.add(new Part(polygon, sheetOf(solid)));
                }
            }
        });
        return parts;
    }
}
