package hsr.frames;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.OutputFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the outputs of frames, and lists their checksums in a hidden folder beside them. The lists say nothing of how
 * a file was made, so hsr knows its own files after any change of options or of itself.
 */
public final class FrameFiles {
    static final String FOLDER = ".hsr-frames";

    private static final String ENDING = ".written";

    /** Each run has a list of its own, since shards run at once. */
    private final String list = FileNames.unique() + ENDING;

    private final Map<Path, Path> patterns;
    private final Map<Path, Long> checksums = new HashMap<>();

    /** Each output is mapped to its path with {@code {frame}}. */
    FrameFiles(Map<Path, Path> patterns) {
        this.patterns = patterns;
    }

    static Path folderBeside(Path pattern) {
        return FramePaths.sharedFolderOf(pattern).resolve(FOLDER);
    }

    /** Of the files as they are. Each is read at most once. */
    List<Long> checksumsOf(List<OutputFile> files) {
        return files.stream().map(OutputFile::path).map(this::checksumOf).toList();
    }

    private long checksumOf(Path file) {
        return checksums.computeIfAbsent(file, Checksums::of);
    }

    /** An empty file holds nothing to lose. */
    List<Path> notWrittenByHsr(Stream<Path> outputs) {
        List<Path> unknown = outputs.filter(file -> file.toFile().length() > 0).toList();
        // The files are read before the lists, to which another run may be adding.
        unknown.forEach(this::checksumOf);
        List<Path> beside = patterns.values().stream()
                .distinct()
                .map(FrameFiles::folderBeside)
                .toList();
        // A receipt lies beside only one of its frame's outputs, which this run may not write.
        return notListedIn(beside.stream().flatMap(FrameFiles::neighboursOf), notListedIn(beside.stream(), unknown));
    }

    private List<Path> notListedIn(Stream<Path> folders, List<Path> files) {
        if (files.isEmpty()) {
            return files;
        }
        Set<Long> listed = folders.distinct()
                .flatMap(FileNames::childrenOf)
                .flatMap(FrameFiles::checksumsIn)
                .collect(Collectors.toSet());
        return files.stream().filter(file -> !listed.contains(checksumOf(file))).toList();
    }

    private static Stream<Path> neighboursOf(Path hidden) {
        Path outputs = hidden.toAbsolutePath().resolveSibling("");
        Path above = Objects.requireNonNullElse(outputs.getParent(), outputs);
        return Stream.of(Stream.of(above), FileNames.childrenOf(above), FileNames.childrenOf(outputs))
                .flatMap(folders -> folders)
                .map(folder -> folder.resolve(FOLDER));
    }

    /** A list that cannot be read proves nothing. */
    private static Stream<Long> checksumsIn(Path record) {
        if (!FileFaults.hasEnding(record, ENDING)) {
            return new Receipt(record).checksums().stream();
        }
        try {
            LongBuffer sums = ByteBuffer.wrap(Files.readAllBytes(record)).asLongBuffer();
            return Stream.generate(sums::get).limit(sums.remaining());
        } catch (IOException e) {
            return Stream.empty();
        }
    }

    /** The file is listed before it appears, so a run that is killed leaves none that would pass for a user's. */
    public void write(OutputFile file, OutputFile.Content content) {
        file.write(out -> {
            long checksum = Checksums.ofWritten(content, out);
            checksums.put(file.path(), checksum);
            Path pattern = patterns.get(file.path());
            if (pattern != null) {
                OutputFile.createFolder(folderBeside(pattern));
                Files.write(
                        folderBeside(pattern).resolve(list),
                        ByteBuffer.allocate(Long.BYTES).putLong(checksum).array(),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            }
        });
    }
}
