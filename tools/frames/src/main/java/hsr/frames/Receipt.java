package hsr.frames;

import hsr.io.OutputFile;
import hsr.model.BadInputException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Proof that one frame was finished. Its file is named after all that the frame depends on. It holds a note for the
 * run's summary, after the checksums of the frame's outputs and of that note.
 */
final class Receipt {
    static final String ENDING = ".done";

    private final @Nullable Path path;

    Receipt(@Nullable Path path) {
        this.path = path;
    }

    /** For a run with nowhere to keep one. It never proves anything. */
    public static Receipt unkept() {
        return new Receipt(null);
    }

    /** The note, if the frame was finished and these files are still as they were written then, in this order. */
    public Optional<byte[]> noteIfIntact(List<OutputFile> outputs, FrameFiles files) {
        return read().filter(stored -> stored.checksums.equals(files.checksumsOf(outputs)))
                .map(stored -> stored.note);
    }

    /** The note of a frame that this run has finished or kept. */
    byte[] note() {
        return read().orElseThrow(() -> new BadInputException(path + ": it was removed during the run; run again"))
                .note;
    }

    /** Those of the frame's outputs, as they were written. */
    List<Long> checksums() {
        return read().map(Stored::checksums).orElse(List.of());
    }

    /** After the frame's last output. */
    public void sign(List<OutputFile> outputs, FrameFiles files, byte[] note) {
        if (path == null) {
            return;
        }
        List<Long> checksums = files.checksumsOf(outputs);
        OutputFile.createFolder(Objects.requireNonNull(path.getParent()));
        new OutputFile(path, ENDING).write(file -> {
            DataOutputStream out = new DataOutputStream(file);
            out.writeInt(checksums.size());
            for (long checksum : checksums) {
                out.writeLong(checksum);
            }
            out.writeLong(Checksums.of(note));
            out.write(note);
        });
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Stored(List<Long> checksums, byte[] note) {}

    /** One that is missing or damaged proves nothing, and its frame is done again. */
    private Optional<Stored> read() {
        if (path == null) {
            return Optional.empty();
        }
        try (DataInputStream in = new DataInputStream(Files.newInputStream(path))) {
            List<Long> sums = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                sums.add(in.readLong());
            }
            long ofNote = in.readLong();
            byte[] note = in.readAllBytes();
            return ofNote == Checksums.of(note) ? Optional.of(new Stored(sums, note)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
