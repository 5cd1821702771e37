package hsr.drawing.lines;

import org.jspecify.annotations.Nullable;

/** What a triangle has in common with one of an earlier face: a line, or with none an area. */
public record Meeting(int triangle, int earlier, @Nullable Feature line) {
    public boolean isFlush() {
        return line == null;
    }
}
