package hsr.programs.worker;

import hsr.model.BadInputException;
import hsr.model.Limit;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The request to prepare a scene. */
record Load(Scene scene, int threads) {
    private static final int ITEMS_AT_ONCE = 1 << 12;

    void write(Output out) throws IOException {
        out.tag(Tag.LOAD);
        out.whole(threads);
        out.whole(scene.vertexCount());
        out.whole(scene.triangleCount());
        for (int k = 0; k < 3 * scene.vertexCount(); k++) {
            out.real(scene.coordinate(k / 3, k % 3));
        }
        for (int k = 0; k < 3 * scene.triangleCount(); k++) {
            out.whole(scene.vertex(k / 3, k % 3));
        }
    }

    /** Reads all that follows the tag, even of a scene that it then refuses with a {@link BadInputException}. */
    static Load read(Input in) throws IOException {
        int threads = in.whole("the threads", 0, Short.MAX_VALUE);
        int vertices = in.whole("the number of vertices", 0, Limit.VERTICES.most());
        int triangles = in.whole("the number of triangles", 0, Limit.TRIANGLES.most());
        SceneBuilder scene = Scene.builder();
        List<BadInputException> faults = new ArrayList<>();
        readEach(
                in,
                vertices,
                3 * Double.BYTES,
                faults,
                bytes -> scene.vertex(bytes.getDouble(), bytes.getDouble(), bytes.getDouble()));
        readEach(
                in,
                triangles,
                3 * Integer.BYTES,
                faults,
                bytes -> scene.face(bytes.getInt(), bytes.getInt(), bytes.getInt()));
        if (!faults.isEmpty()) {
            throw faults.get(0);
        }
        return new Load(scene.build(), threads);
    }

    private static void readEach(
            Input in, int count, int bytesEach, List<BadInputException> faults, Consumer<ByteBuffer> taker)
            throws IOException {
        for (int left = count; left > 0; left -= ITEMS_AT_ONCE) {
            ByteBuffer bytes = in.bytes(bytesEach * Math.min(left, ITEMS_AT_ONCE));
            try {
                while (bytes.hasRemaining()) {
                    taker.accept(bytes);
                }
            } catch (BadInputException e) {
                faults.add(e);
            }
        }
    }
}
