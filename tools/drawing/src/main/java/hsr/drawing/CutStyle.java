package hsr.drawing;

/** How the cut faces of a section are shown. */
public enum CutStyle {
    /** With strokes, which a plotter can draw. */
    HATCHED,
    FILLED
}
