package hsr.io.read.threemf;

import hsr.io.FileFaults;
import hsr.io.read.CountingStream;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The parts of a 3MF file. Each is unpacked only when asked for, and never beyond the size that it declares. */
final class Archive implements Closeable {
    interface Parser<T> {
        T parse(InputStream in) throws IOException;
    }

    private final Source source;
    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new HashMap<>();
    private final double totalBytes;
    private long bytesRead;

    Archive(Path file, Source source) throws IOException {
        this.source = source;
        try {
            // Names that are not marked as UTF-8 mostly are, but one that is not must not make the archive unreadable.
            zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
        } catch (ZipException | EOFException e) {
            throw new BadInputException("it is truncated or damaged, or not a ZIP archive, as a 3MF file is", e);
        }
        try {
            zip.stream().forEach(entry -> {
                entries.put(keyOf(entry.getName()), entry);
                entries.putIfAbsent(
                        keyOf(new String(
                                entry.getName().getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8)),
                        entry);
            });
        } catch (IllegalArgumentException e) {
            zip.close();
            throw new BadInputException("its list of parts is damaged", e);
        }
        totalBytes = zip.stream().mapToDouble(ZipEntry::getSize).sum();
    }

    /** The same for all spellings of a part's name: in any case, escaped or not, with or without the first slash. */
    static String keyOf(String name) {
        return Source.unescape(name)
                .replace('\\', '/')
                .replaceFirst("^\\.?/", "")
                .toLowerCase(Locale.ROOT);
    }

    boolean has(String name) {
        return entries.containsKey(keyOf(name));
    }

    <T> T read(String name, Parser<T> parser) throws IOException {
        ZipEntry entry = entries.get(keyOf(name));
        if (entry == null) {
            throw new BadInputException("its part " + FileFaults.quote(name) + " is missing");
        }
        try {
            return unpack(entry, parser);
        } catch (ZipException | EOFException e) {
            throw new BadInputException("its ZIP data is damaged", e).in(FileFaults.printable(name));
        } catch (BadInputException e) {
            throw e.in(FileFaults.printable(name));
        }
    }

    private <T> T unpack(ZipEntry entry, Parser<T> parser) throws IOException {
        source.countUnpacked(Math.max(0, entry.getSize()));
        try (InputStream packed = zip.getInputStream(entry)) {
            CheckedInputStream in =
                    new CheckedInputStream(
                            new CountingStream(packed, read -> {
                                if (read > entry.getSize()) {
                                    throw new BadInputException("its ZIP data is longer than the archive declares");
                                }
                                source.reportProgress((double) (bytesRead + read) / Math.max(1, totalBytes));
                            }),
                            new CRC32()) {
                        /** Parsers close their input, before all of it has been summed. */
                        @Override
                        public void close() {}
                    };
            T parsed = parser.parse(in);
            in.transferTo(OutputStream.nullOutputStream());
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("its checksum is wrong");
            }
            bytesRead += entry.getSize();
            return parsed;
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
