package hsr.model;

import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An ordered list of faces over vertices given as finite doubles. Immutable.
 *
 * <p>Algorithms see triangles. A face of {@code n} corners is {@code n - 2} consecutive triangles, so triangles have
 * the order of their faces. Vertices, faces and triangles are all counted from 0.
 */
public final class Scene {
    private final double[] coordinates;
    private final int[] faceStarts;
    private final int[] faceCorners;
    private final int[] triangleCorners;
    private final int[] faceOfTriangle;
    private final FaceStyle[] styles;
    private final Extras extras;

    // Threads may race to fill this; they store equal, immutable values.
    private @Nullable UsedVertices usedVertices;

    /** What only drawings use: two vertices for each line, and a rounding for each vertex or for none. */
    record Extras(IntBuffer lineEnds, DoubleBuffer roundings) {}

    Scene(
            double[] coordinates,
            int[] faceStarts,
            int[] faceCorners,
            int[] triangleCorners,
            int[] faceOfTriangle,
            FaceStyle[] styles,
            Extras extras) {
        this.coordinates = coordinates;
        this.faceStarts = faceStarts;
        this.faceCorners = faceCorners;
        this.triangleCorners = triangleCorners;
        this.faceOfTriangle = faceOfTriangle;
        this.styles = styles;
        this.extras = extras;
    }

    public static SceneBuilder builder() {
        return new SceneBuilder();
    }

    public int vertexCount() {
        return coordinates.length / 3;
    }

    public double x(int vertex) {
        return coordinates[3 * vertex];
    }

    public double y(int vertex) {
        return coordinates[3 * vertex + 1];
    }

    public double z(int vertex) {
        return coordinates[3 * vertex + 2];
    }

    /** Along axis 0, 1 or 2. */
    public double coordinate(int vertex, int axis) {
        return coordinates[3 * vertex + axis];
    }

    public Vector3 position(int vertex) {
        return new Vector3(x(vertex), y(vertex), z(vertex));
    }

    /** Copies a vertex's three coordinates to an offset. */
    public void getPosition(int vertex, double[] target, int offset) {
        target[offset] = coordinates[3 * vertex];
        target[offset + 1] = coordinates[3 * vertex + 1];
        target[offset + 2] = coordinates[3 * vertex + 2];
    }

    /** The x, y and z of vertex after vertex. */
    public double[] coordinates() {
        return coordinates.clone();
    }

    public int faceCount() {
        return styles.length;
    }

    /** The vertices around a face, as its source gave them. */
    public int[] faceVertices(int face) {
        return Arrays.copyOfRange(faceCorners, faceStarts[face], faceStarts[face + 1]);
    }

    public FaceStyle style(int face) {
        return styles[face];
    }

    public int triangleCount() {
        return faceOfTriangle.length;
    }

    /** The vertex at corner 0, 1 or 2 of a triangle. */
    public int vertex(int triangle, int corner) {
        return triangleCorners[3 * triangle + corner];
    }

    /**
     * A face's first triangle. Its last is the one before the next face's first; {@link #faceCount} counts as a face
     * here.
     */
    public int firstTriangleOf(int face) {
        return faceStarts[face] - 2 * face;
    }

    public int faceOf(int triangle) {
        return faceOfTriangle[triangle];
    }

    /** The number of loose lines. They cover nothing and take no id; only drawings show them. */
    public int lineCount() {
        return extras.lineEnds.capacity() / 2;
    }

    /** The vertex at end 0 or 1 of a line. */
    public int lineVertex(int line, int end) {
        return extras.lineEnds.get(2 * line + end);
    }

    /** How far its source's rounding may have moved a coordinate, where its digits no longer show that; else 0. */
    public double roundingOf(int vertex) {
        return vertex < extras.roundings.capacity() ? extras.roundings.get(vertex) : 0;
    }

    /** Kept, since a camera is fitted to them for each of many frames. */
    UsedVertices usedVertices() {
        UsedVertices known = usedVertices;
        if (known == null) {
            known = new UsedVertices(this);
            usedVertices = known;
        }
        return known;
    }

    public boolean isOpaque() {
        return Arrays.stream(styles).allMatch(FaceStyle::isOpaque);
    }

    /** The same geometry with one opacity for every face. */
    public Scene withOpacity(double opacity) {
        Map<FaceStyle, FaceStyle> changed = new HashMap<>();
        return withStyles(face -> changed.computeIfAbsent(styles[face], style -> style.withOpacity(opacity)));
    }

    /** The same geometry with other styles, which are asked for in the order of the faces. */
    public Scene withStyles(IntFunction<FaceStyle> styleOfFace) {
        FaceStyle[] restyled = new FaceStyle[styles.length];
        Arrays.setAll(restyled, styleOfFace);
        return new Scene(coordinates, faceStarts, faceCorners, triangleCorners, faceOfTriangle, restyled, extras);
    }

    /** With each loose line as a last face of no area, so that a camera which is fitted to it holds them too. */
    public Scene withLinesAsFaces() {
        if (lineCount() == 0) {
            return this;
        }
        SceneBuilder both = toBuilder();
        IntStream.range(0, lineCount())
                .forEach(line -> both.face(lineVertex(line, 0), lineVertex(line, 1), lineVertex(line, 1)));
        return both.build();
    }

    /** A builder that has its vertices and faces, to add more to. */
    public SceneBuilder toBuilder() {
        SceneBuilder copy = builder();
        IntStream.range(0, vertexCount()).forEach(vertex -> copy.vertex(position(vertex)));
        IntStream.range(0, faceCount()).forEach(face -> copy.style(style(face)).face(faceVertices(face)));
        return copy;
    }

    /** The same triangles, each a face of its own. */
    public Scene asTriangles() {
        int[] starts = new int[triangleCount() + 1];
        int[] faces = new int[triangleCount()];
        FaceStyle[] triangleStyles = new FaceStyle[triangleCount()];
        Arrays.setAll(starts, triangle -> 3 * triangle);
        Arrays.setAll(faces, triangle -> triangle);
        Arrays.setAll(triangleStyles, triangle -> styles[faceOf(triangle)]);
        return new Scene(coordinates, starts, triangleCorners, triangleCorners, faces, triangleStyles, extras);
    }
}
