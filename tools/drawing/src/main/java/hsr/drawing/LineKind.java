package hsr.drawing;

/** Why a line is drawn. A line that has several reasons has the first of them, but a cut goes before all. */
public enum LineKind {
    /** The surface turns away there: on screen, all of the edge's faces lie on one side of it. */
    SILHOUETTE,
    /** Two faces meet at more than the crease angle, or more than two meet. */
    CREASE,
    /** The edge of only one face. */
    BORDER,
    /** Where a face passes through another, or stands on it. */
    CROSSING,
    /** Any other edge of a polygon. */
    EDGE,
    /** Where the near plane, the far plane or the section cuts a face. */
    CUT,
    /** A loose line of the model. */
    LINE
}
