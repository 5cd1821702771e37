package hsr.io;

import hsr.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Where the bytes of a {@code .npy} file are kept. They can be read from the start any number of times. */
interface ArrayBytes extends Closeable {
    /** Deflate spends at least two bits on 258 bytes. */
    long MOST_INFLATION = 1032;

    InputStream open() throws IOException;

    /** The most that there can be, whatever any header claims. */
    long mostBytes();

    /** With the place named. */
    BadInputException fault(IOException cause);

    /** Opens it for {@link #requireIntact}, which may make skipping slow. */
    default InputStream openChecked() throws IOException {
        return open();
    }

    /** Reads the rest of a stream from {@link #openChecked}, if there is a checksum to hold it against. */
    default void requireIntact(InputStream checked) throws IOException {}

    @Override
    default void close() throws IOException {}

    /** A pipe can be read only once, so it is held in memory. */
    static ArrayBytes of(Path file, String name) {
        try {
            return Files.isRegularFile(file)
                    ? new InFile(file, Files.size(file), name)
                    : new InMemory(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new InFile(file, 0, name).fault(e);
        }
    }

    /** A file of its own. */
    record InFile(Path file, long mostBytes, String name) implements ArrayBytes {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }

        @Override
        public BadInputException fault(IOException cause) {
            return new BadInputException(FileFaults.causeOf(cause), cause).in(name);
        }
    }

    /** What has been read already. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record InMemory(byte[] bytes) implements ArrayBytes {
        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public long mostBytes() {
            return bytes.length;
        }

        @Override
        public BadInputException fault(IOException cause) {
            throw new IllegalStateException("no file is read", cause);
        }
    }

    /** An entry of a {@code .npz} file. */
    record InArchive(Path file, long fileBytes, ZipFile archive, ZipEntry entry) implements ArrayBytes {
        private static final int BUFFER_BYTES = 1 << 16;

        @Override
        public InputStream open() throws IOException {
            return archive.getInputStream(entry);
        }

        @Override
        public long mostBytes() {
            long packed = Math.min(entry.getCompressedSize(), fileBytes);
            return Math.min(entry.getSize(), entry.getMethod() == ZipEntry.STORED ? packed : MOST_INFLATION * packed);
        }

        @Override
        public BadInputException fault(IOException cause) {
            return damaged(file, cause);
        }

        static BadInputException damaged(Path file, IOException cause) {
            return new BadInputException("it is damaged, or not an archive from numpy.savez", cause).in(file);
        }

        @Override
        public InputStream openChecked() throws IOException {
            return new CheckedInputStream(open(), new CRC32());
        }

        @Override
        public void requireIntact(InputStream checked) throws IOException {
            byte[] buffer = new byte[BUFFER_BYTES];
            while (checked.read(buffer) >= 0) {
                // Reading adds to the sum.
            }
            if (((CheckedInputStream) checked).getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("its checksum is wrong");
            }
        }

        @Override
        public void close() throws IOException {
            archive.close();
        }
    }
}
