package hsr.algorithm.newell;

import hsr.model.IdImage;
import hsr.model.IntList;
import hsr.model.geometry.Filler;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One scan line's beads, from left to right. Each ends where the next starts, and the last only marks the line's end.
 */
final class Bucket {
    private static final int FIRST_LAYER = IdImage.NOTHING - 1;

    private int[] starts;

    /** For each bead: an opaque triangle, {@link IdImage#NOTHING}, or a clear layer as {@code FIRST_LAYER - index}. */
    private int[] contents = {IdImage.NOTHING, IdImage.NOTHING};

    private int size = 2;

    // For each clear layer: its triangle, and the content that shows through it. Beads that were cut share layers.
    private final IntList layerTriangles = new IntList();
    private final IntList behindLayers = new IntList();

    Bucket(int columns) {
        starts = new int[] {0, columns};
    }

    int size() {
        return size - 1;
    }

    /** Puts in a bead, which shortens or removes those under it. */
    void replace(int from, int to, int content) {
        int found = Arrays.binarySearch(starts, 0, size, from);
        int first = found >= 0 ? found : -1 - found;
        int after = first;
        while (after < size && starts[after] <= to) {
            after++;
        }
        // The beads that start from `from` to `to` give way to the new one and the rest of the last that it meets.
        int resumed = contents[after - 1];
        moveTail(after, first + 2);
        starts[first] = from;
        contents[first] = content;
        starts[first + 1] = to;
        contents[first + 1] = resumed;
    }

    /** Cuts the beads at both ends of a run, and puts a clear triangle in front of each between. */
    void overlay(int from, int to, int triangle) {
        int first = cutAt(from);
        for (int bead = first, end = cutAt(to); bead < end; bead++) {
            behindLayers.add(contents[bead]);
            contents[bead] = FIRST_LAYER - layerTriangles.size();
            layerTriangles.add(triangle);
        }
    }

    /** Returns the bead that then starts at the column. */
    private int cutAt(int column) {
        int found = Arrays.binarySearch(starts, 0, size, column);
        if (found >= 0) {
            return found;
        }
        int bead = -1 - found;
        moveTail(bead, bead + 1);
        starts[bead] = column;
        contents[bead] = contents[bead - 1];
        return bead;
    }

    private void moveTail(int from, int to) {
        int newSize = size + to - from;
        if (newSize > starts.length) {
            starts = Arrays.copyOf(starts, 2 * newSize);
            contents = Arrays.copyOf(contents, 2 * newSize);
        }
        System.arraycopy(starts, from, starts, to, size - from);
        System.arraycopy(contents, from, contents, to, size - from);
        size = newSize;
    }

    Stream<Beads.Bead> beadsOn(int row) {
        return IntStream.range(0, size())
                .mapToObj(bead -> new Beads.Bead(row, starts[bead], starts[bead + 1], contents[bead]));
    }

    void paintOn(Filler.Canvas canvas, int row) {
        IntList nearestFirst = new IntList();
        for (int bead = 0; bead < size(); bead++) {
            nearestFirst.clear();
            int content = contents[bead];
            for (; content <= FIRST_LAYER; content = behindLayers.get(FIRST_LAYER - content)) {
                nearestFirst.add(layerTriangles.get(FIRST_LAYER - content));
            }
            if (content != IdImage.NOTHING) {
                nearestFirst.add(content);
            }
            for (int k = nearestFirst.size() - 1; k >= 0; k--) {
                canvas.paint(row, starts[bead], starts[bead + 1], nearestFirst.get(k));
            }
        }
    }
}
