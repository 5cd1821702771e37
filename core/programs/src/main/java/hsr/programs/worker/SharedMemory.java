package hsr.programs.worker;

import hsr.io.ComputedArray;
import hsr.io.FileFaults;
import hsr.model.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.OptionalInt;

/** A file that both ends have mapped. It holds the large arrays of one request, and then those of its reply. */
final class SharedMemory {
    /** Smaller arrays are as quick through the pipe. */
    private static final int LEAST_BYTES = 1 << 14;

    private static final int ALIGNMENT = 64;

    private final ByteBuffer memory;
    private long used;

    private SharedMemory(ByteBuffer memory) {
        this.memory = memory;
    }

    static SharedMemory none() {
        return new SharedMemory(ByteBuffer.allocate(0));
    }

    /**
     * The file has to start with the token. A path to an inherited file may lead to any other, which must not change.
     */
    static SharedMemory open(Path file, byte[] token) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            ByteBuffer start = ByteBuffer.allocate(token.length);
            channel.read(start, 0);
            if (!start.flip().equals(ByteBuffer.wrap(token))) {
                throw new BadInputException("it does not start with the token").in(file);
            }
            return new SharedMemory(
                    channel.map(FileChannel.MapMode.READ_WRITE, 0, Math.min(channel.size(), Integer.MAX_VALUE)));
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }

    /** Bytes of the request, which the reply leaves as they are. */
    ByteBuffer lend(int offset, int length) throws Garbage {
        if ((long) offset + length > memory.capacity()) {
            throw new Garbage("an array that ends beyond the shared memory");
        }
        used = Math.max(used, (long) offset + length);
        return memory.slice(offset, length);
    }

    /** The offset at which it has put the values; empty if they are to go through the pipe. */
    OptionalInt put(ComputedArray array) {
        long offset = (used + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        if (array.bytes() < LEAST_BYTES || offset + array.bytes() > memory.capacity()) {
            return OptionalInt.empty();
        }
        array.putValues(memory.slice((int) offset, (int) array.bytes()));
        used = offset + array.bytes();
        return OptionalInt.of((int) offset);
    }

    void startRequest() {
        used = 0;
    }
}
