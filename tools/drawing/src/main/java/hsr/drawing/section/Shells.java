package hsr.drawing.section;

import hsr.drawing.geometry.Buckets;
import hsr.drawing.lines.Meeting;
import hsr.drawing.repair.Contacts;
import hsr.drawing.repair.RepairedSurface;
import hsr.drawing.repair.Sheet;
import hsr.model.Job;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a section needs to know of a surface's {@linkplain RepairedSurface#shellOf shells}, which may be open.
 * Immutable.
 */
public final class Shells {
    private final RepairedSurface surface;
    private final int[] shellOf;
    private final Bodies bodies;

    /** For each shell's first triangle: the least x, y and z, and the most. */
    private final Map<Integer, List<Vector3>> boxes = new HashMap<>();

    private final BitSet withCopies = new BitSet();

    /** For each shell, the lines where others meet it. */
    private final Map<Integer, List<Meeting>> crossings = new HashMap<>();

    public Shells(RepairedSurface surface, List<Meeting> meetings, Job job) {
        this.surface = surface;
        bodies = new Bodies(surface, job);
        shellOf = IntStream.range(0, surface.scene().triangleCount())
                .map(surface::shellOf)
                .toArray();
        Buckets members = new Buckets(shellOf, shellOf.length);
        for (int shell = 0; shell < shellOf.length; shell++) {
            if (shellOf[shell] == shell) {
                job.checkpoint();
                boxes.put(shell, boxAround(members.itemsOf(shell)));
            }
        }
        surface.copies().forEach(copy -> copy.kept().forEach(withCopies::set));
        for (Meeting meeting : meetings) {
            if (!meeting.isFlush() && shellOf[meeting.triangle()] != shellOf[meeting.earlier()]) {
                crossings
                        .computeIfAbsent(shellOf[meeting.triangle()], any -> new ArrayList<>())
                        .add(meeting);
                crossings
                        .computeIfAbsent(shellOf[meeting.earlier()], any -> new ArrayList<>())
                        .add(meeting);
            }
        }
    }

    private List<Vector3> boxAround(int[] triangles) {
        Vector3 low = surface.facets().cornerOf(triangles[0], 0);
        Vector3 high = low;
        for (int corner = 0; corner < 3 * triangles.length; corner++) {
            Vector3 point = surface.facets().cornerOf(triangles[corner / 3], corner % 3);
            low = low.min(point);
            high = high.max(point);
        }
        return List.of(low, high);
    }

    RepairedSurface surface() {
        return surface;
    }

    Bodies bodies() {
        return bodies;
    }

    /** A shell is known by its first triangle. */
    int of(int triangle) {
        return shellOf[triangle];
    }

    Sheet sheetOf(int triangle) {
        return surface.welded().sheetOf(triangle);
    }

    boolean hasCopy(int triangle) {
        return withCopies.get(triangle);
    }

    /**
     * Whether some shells stay inside others, given that their cut does: they reach no farther, and pierce none.
     *
     * @param outwards 1 if the outer ones' normals point away from what they enclose; else -1
     */
    boolean stayInside(Set<Integer> inner, Set<Integer> outer, int outwards) {
        double tolerance = Math.max(
                surface.flushReach(),
                surface.welded().sheetOf(Collections.min(outer)).tolerance());
        Vector3 below = corner(outer, 0).minus(corner(inner, 0));
        Vector3 above = corner(inner, 1).minus(corner(outer, 1));
        Vector3 beyond = below.max(above);
        return Math.max(beyond.x(), Math.max(beyond.y(), beyond.z())) <= tolerance
                && inner.stream()
                        .flatMap(shell -> crossings.getOrDefault(shell, List.of()).stream())
                        .noneMatch(meeting -> leaves(meeting.triangle(), meeting.earlier(), outer, outwards)
                                || leaves(meeting.earlier(), meeting.triangle(), outer, outwards));
    }

    private Vector3 corner(Set<Integer> shells, int end) {
        return shells.stream()
                .map(shell -> Objects.requireNonNull(boxes.get(shell)).get(end))
                .reduce(end == 0 ? Vector3::min : Vector3::max)
                .orElseThrow();
    }

    private boolean leaves(int triangle, int base, Set<Integer> outer, int outwards) {
        Contacts contacts = new Contacts(surface.facets());
        double tolerance = Math.max(contacts.toleranceFor(triangle, base), surface.slackOf(base));
        return outer.contains(shellOf[base])
                && IntStream.range(0, 3)
                        .anyMatch(corner -> outwards * contacts.heightOf(triangle, corner, base) > tolerance);
    }
}
