package hsr.model;

/** Which triangles a view drops when they appear clockwise. */
public enum Culling {
    NONE,
    ALL,
    /** Those whose face is {@link FaceStyle#singleSided}. */
    BY_MATERIAL
}
