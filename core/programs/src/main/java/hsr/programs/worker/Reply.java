package hsr.programs.worker;

import hsr.io.FileFaults;
import hsr.io.NpyArray;
import hsr.io.NpyWriter;
import hsr.model.IdImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A worker's answer to one request, read block by block. */
final class Reply {
    private static final int MOST_COUNTERS = 1000;
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_CAUSE = 4096;

    final Map<String, Long> counters = new LinkedHashMap<>();

    @Nullable
    IdImage ids;

    @Nullable
    NpyArray depths;

    /** What the worker said if it ended with FAIL. */
    @Nullable
    String refusal;

    int threads;
    double seconds;

    /** When the first value came, by {@link System#nanoTime}. A tag alone could be sent ahead of the work. */
    long firstValueNanos;

    private final Input in;
    private final @Nullable Look look;
    private int counterBlocks;

    /** Reads the answer to a look, or with none to a load. */
    Reply(Input in, @Nullable Look look) throws IOException {
        this.in = in;
        this.look = look;
        Tag tag = in.tag(due());
        in.awaitByte();
        firstValueNanos = System.nanoTime();
        while (read(tag)) {
            tag = in.tag(due());
        }
    }

    private Tag[] due() {
        List<Tag> due = new ArrayList<>();
        if (look != null && ids == null) {
            due.add(Tag.IDS4);
        } else {
            due.add(Tag.DONE);
        }
        if (look != null && look.wantsDepths() && depths == null) {
            due.addAll(List.of(Tag.DEP4, Tag.DEP8));
        }
        if (counterBlocks < MOST_COUNTERS) {
            due.add(Tag.STAT);
        }
        due.add(Tag.FAIL);
        return due.toArray(Tag[]::new);
    }

    /** Returns whether another block follows. */
    private boolean read(Tag tag) throws IOException {
        switch (tag) {
            case IDS4 -> ids = readIds(Objects.requireNonNull(look));
            case DEP4 -> depths = readDepths(Objects.requireNonNull(look), Float.BYTES);
            case DEP8 -> depths = readDepths(Objects.requireNonNull(look), Double.BYTES);
            case STAT -> {
                counterBlocks++;
                counters.merge(
                        FileFaults.withoutControls(in.text(LONGEST_NAME)),
                        in.bytes(Long.BYTES).getLong(),
                        Long::sum);
            }
            case FAIL ->
                refusal = FileFaults.withoutControls(in.text(LONGEST_CAUSE).strip());
            default -> {
                threads = in.whole("its threads", 1, Short.MAX_VALUE);
                seconds = in.real();
            }
        }
        return tag != Tag.DONE && tag != Tag.FAIL;
    }

    private IdImage readIds(Look size) throws IOException {
        IdImage image = new IdImage(size.columns(), size.rows());
        int[] values = new int[size.columns()];
        for (int row = 0; row < size.rows(); row++) {
            in.bytes(Integer.BYTES * values.length).asIntBuffer().get(values);
            image.copy(row, 0, values.length, values, 0);
        }
        return image;
    }

    private NpyArray readDepths(Look size, int bytesEach) throws IOException {
        byte[] values = in.bytes(Math.multiplyExact(bytesEach, size.columns() * size.rows()))
                .array();
        return NpyWriter.wrap("<f" + bytesEach, size.columns(), size.rows(), values, "its depths");
    }
}
