package hsr.drawing.repair;

import hsr.model.Scene;
import org.jspecify.annotations.Nullable;

/** Two vertices, the lower index first. */
record Ends(int from, int to) implements Comparable<Ends> {
    static Ends of(int a, int b) {
        return new Ends(Math.min(a, b), Math.max(a, b));
    }

    static Ends ofEdge(Scene scene, int triangle, int edge) {
        return of(scene.vertex(triangle, edge), scene.vertex(triangle, (edge + 1) % 3));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ends ends && from == ends.from && to == ends.to;
    }

    /** The usual sum would put the edges of a mesh, whose ends have near numbers, into few buckets. */
    @Override
    public int hashCode() {
        return from * 0x9E3779B1 + to;
    }

    @Override
    public int compareTo(Ends other) {
        return from != other.from ? Integer.compare(from, other.from) : Integer.compare(to, other.to);
    }
}
