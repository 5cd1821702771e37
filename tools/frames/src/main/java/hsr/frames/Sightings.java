package hsr.frames;

import hsr.harness.NamedView;
import hsr.io.Csv;
import hsr.io.FileFaults;
import hsr.io.OutputFile;
import hsr.io.VisibleFaces;
import hsr.model.IdImage;
import hsr.model.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The frames that see each face. Each frame's faces wait in its receipt, so memory does not grow with the frames. */
final class Sightings {
    /** The faces are taken in parts, of at most this many for all frames together. */
    private static final int MOST_BITS = 1 << 27;

    private final Scene scene;
    private final List<String> names = new ArrayList<>();
    private final List<Receipt> receipts = new ArrayList<>();
    private List<BitSet> part = List.of();

    public Sightings(Scene scene) {
        this.scene = scene;
    }

    /** What a frame's receipt has to hold. */
    public byte[] noteOf(IdImage triangles) {
        int[] samples = VisibleFaces.samplesOfEach(scene, triangles);
        BitSet seen = new BitSet();
        IntStream.range(0, samples.length).filter(face -> samples[face] > 0).forEach(seen::set);
        return seen.toByteArray();
    }

    public void add(NamedView frame, Receipt receipt) {
        names.add(frame.name());
        receipts.add(receipt);
    }

    boolean isEmpty() {
        return names.isEmpty();
    }

    /** Refuses to replace a file that is no such list. */
    public static void requireReplaceable(OutputFile file) {
        if (file.path().toFile().length() == 0) {
            return;
        }
        try (Stream<String> lines = Files.lines(file.path(), StandardCharsets.ISO_8859_1)) {
            if (lines.limit(1).noneMatch(header -> header.endsWith(",count,frames,object"))) {
                throw FilesInUse.wouldBeLost(List.of(file.path()));
            }
        } catch (IOException e) {
            throw FileFaults.of(file.path(), e);
        }
    }

    /** The column of ids gets the given name, for a scene whose faces stand for something else. */
    public void writeCsv(String idName, OutputStream out) throws IOException {
        Csv.write(
                List.of(idName, "count", "frames", "object"),
                IntStream.range(0, scene.faceCount()).mapToObj(this::rowOf),
                out);
    }

    /** For face after face, from the first. */
    private List<Object> rowOf(int face) {
        int step = Math.max(1, MOST_BITS / Math.max(1, names.size()));
        if (face % step == 0) {
            part = receipts.stream()
                    .map(receipt -> BitSet.valueOf(receipt.note()).get(face, face + step))
                    .toList();
        }
        StringBuilder seeing = new StringBuilder();
        int count = 0;
        for (int frame = 0, place = face % step; frame < names.size(); frame++) {
            if (part.get(frame).get(place)) {
                seeing.append(count++ == 0 ? "" : "|").append(names.get(frame));
            }
        }
        return List.of(face, count, seeing.toString(), scene.style(face).object());
    }
}
