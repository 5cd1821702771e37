package hsr.drawing;

/** How the hidden parts of lines are drawn. */
public enum HiddenStyle {
    NONE,
    /** As strokes with a dash style. */
    DASHED,
    /** Each dash as a stroke of its own, for plotters, which ignore dash styles. */
    SEGMENTS
}
