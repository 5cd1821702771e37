package hsr.grading.pack;

import hsr.checking.mistakes.Mistake;
import hsr.model.Labels;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** What a renderer has to get right. The scenes of each need only the skills before it. */
public enum Skill {
    PIXEL_CENTRES(
            "pixel centres",
            "it samples in the wrong place, or loses pixels at a border. Column i and row j are at x/w = 2(i + 1/2)/W - 1 and y/w = 1 - 2(j + 1/2)/H."),
    DEPTH_ORDER("depth order", "it does not always keep the face with the least z/w, whatever the order of the faces."),
    PIERCING(
            "piercing",
            "it orders whole faces, or its depths within a face are off. Where faces pass through each other, only the depths at each pixel can decide."),
    CYCLES(
            "cycles",
            "it orders whole faces. Where each hides part of the next, no order is right: compare depths at each pixel, or cut a face."),
    PERSPECTIVE_DEPTH(
            "perspective depth",
            "what it interpolates for the depth is not linear on screen, as z/w is in every view."),
    CLIPPING(
            "near and far clipping",
            "it does not keep just the part of each face where -w <= z <= w, or goes wrong where a face leaves the image."),
    BEHIND_THE_EYE(
            "corners behind the eye",
            "it does not cut each face at the near plane before it divides by w, or does not draw every piece that is left."),
    FILL_RULE(
            "the fill rule",
            "it has no fill rule, or another one. A sample exactly on an edge counts only if that is a top edge or a left edge, whichever way the triangle is wound."),
    SHARED_EDGES(
            "shared edges",
            "it does not give each sample on a shared edge or corner to just one triangle, or loses very small triangles."),
    TIES(
            "ties",
            "it does not always keep the first of the faces in one plane, or takes faces that are very close for a tie."),
    SIZES(
            "image and scene sizes",
            "it takes the image to be even, small or wider than high, or has room for only so many rows, columns, vertices or ids."),
    DEPTH_RANGES(
            "depth ranges",
            "it does not keep just the part of each face where 0 <= z <= w in these ranges, or the greatest z/w in the reversed one."),
    CULLING("culling", "it does not drop just the triangles whose corners' (x, y, w) have a negative determinant.");

    /** Mistakes are listed in the order of their skills. */
    private static final NavigableMap<Mistake, Skill> BY_FIRST_MISTAKE = new TreeMap<>(Map.ofEntries(
            Map.entry(Mistake.DRAWS_NOTHING, PIXEL_CENTRES),
            Map.entry(Mistake.LAST_WINS, DEPTH_ORDER),
            Map.entry(Mistake.ONE_DEPTH_A_FACE, PIERCING),
            Map.entry(Mistake.INTERPOLATES_Z, PERSPECTIVE_DEPTH),
            Map.entry(Mistake.HAS_NO_NEAR_PLANE, CLIPPING),
            Map.entry(Mistake.DIVIDES_BEFORE_CLIPPING, BEHIND_THE_EYE),
            Map.entry(Mistake.TAKES_ALL_EDGES, FILL_RULE),
            Map.entry(Mistake.DROPS_TINY_FACES, SHARED_EDGES),
            Map.entry(Mistake.LATER_WINS_TIES, TIES),
            Map.entry(Mistake.HALVES_IN_INTEGERS, SIZES),
            Map.entry(Mistake.IGNORES_THE_RANGE, DEPTH_RANGES),
            Map.entry(Mistake.CULLS_NOTHING, CULLING)));

    private final String title;
    private final String advice;

    Skill(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }

    /** The one that a mistake is a lack of. It may spoil the scenes of others too. */
    public static Skill lackedBy(Mistake mistake) {
        return Objects.requireNonNull(BY_FIRST_MISTAKE.floorEntry(mistake)).getValue();
    }

    public String label() {
        return Labels.of(this);
    }

    public String title() {
        return title;
    }

    /** For a failure that no known mistake explains. */
    public String advice() {
        return "No known mistake fits its images. Perhaps " + advice;
    }
}
