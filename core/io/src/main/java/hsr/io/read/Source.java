package hsr.io.read;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.model.BadInputException;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** An open model file, unpacked if it is gzipped, and the notes that reading it gives rise to. */
public final class Source implements Closeable {
    public static final long MOST_BYTES = 8L << 30;

    private static final int BUFFER_BYTES = 1 << 16;
    private static final int HEAD_BYTES = 1 << 10;
    private static final int MOST_NOTES = 8;
    private static final Pattern WEB_PAGE = Pattern.compile("(?i)\\s*<(!doctype html|html)");

    /** A byte order mark, or ASCII with a zero beside each character. */
    private static final Pattern UTF_16 = Pattern.compile("\\xFF\\xFE|\\xFE\\xFF|\\x00?([\\t-~]\\x00){6}");

    private final Path path;
    private final InputStream file;
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<String> alphaTextures = new LinkedHashSet<>();
    private final Set<Path> neighbours = new LinkedHashSet<>();
    private final DoubleConsumer progress;
    private long unpacked;
    private final Set<Path> textures = new LinkedHashSet<>();
    private InputStream content;
    private OptionalLong size = OptionalLong.empty();

    private Source(Path path, DoubleConsumer progress) throws IOException {
        this.progress = progress;
        this.path = path;
        file = Files.newInputStream(path);
        content = file;
    }

    public static Source open(Path path, DoubleConsumer progress) throws IOException {
        Source source = new Source(path, progress);
        try {
            source.unpack();
            return source;
        } catch (IOException | RuntimeException e) {
            source.close();
            throw e;
        }
    }

    private void unpack() throws IOException {
        long stored = Files.size(path);
        requireWithinLimit(stored);
        content = new BufferedInputStream(
                new CountingStream(file, read -> {
                    requireWithinLimit(read);
                    progress.accept(stored == 0 ? 0 : (double) read / stored);
                }),
                BUFFER_BYTES);
        if (head().startsWith("\u001f\u008b\u0008")) {
            content = new BufferedInputStream(
                    new CountingStream(new GZIPInputStream(content, BUFFER_BYTES), Source::requireWithinLimit),
                    BUFFER_BYTES);
        } else if (Files.isRegularFile(path)) {
            size = OptionalLong.of(stored);
        }
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException("it is over the limit of " + (MOST_BYTES >> 30) + " GiB for a file, unpacked");
        }
    }

    /** Adds bytes that a reader is about to unpack from this file, and refuses them if they pass the limit. */
    public void countUnpacked(long bytes) {
        unpacked += Math.min(bytes, MOST_BYTES + 1);
        requireWithinLimit(unpacked);
    }

    /** For a reader that does not go through {@link #content}. */
    public void reportProgress(double share) {
        progress.accept(share);
    }

    public Path path() {
        return path;
    }

    public InputStream content() {
        return content;
    }

    /** The length of the content, where that is known before reading it. */
    public OptionalLong size() {
        return size;
    }

    /** The next bytes, one to a character. They are left to be read. */
    public String head() throws IOException {
        content.mark(HEAD_BYTES);
        byte[] head = content.readNBytes(HEAD_BYTES);
        content.reset();
        return new String(head, StandardCharsets.ISO_8859_1);
    }

    /** Refuses what a failed download leaves under a model's name. */
    public void refuseStandIns() throws IOException {
        refuseStandInsForArchive();
        if (head().startsWith("PK\u0003\u0004")) {
            throw new BadInputException("it is a ZIP archive; unpack it first");
        }
    }

    /** The same, for a format that is itself a ZIP archive. */
    void refuseStandInsForArchive() throws IOException {
        String head = head();
        if (head.isEmpty()) {
            throw new BadInputException("the file is empty, so it has no faces");
        }
        if (head.startsWith("version https://git-lfs")) {
            throw new BadInputException("it is a Git LFS pointer, not the file itself; run 'git lfs pull'");
        }
        if (WEB_PAGE.matcher(head).lookingAt()) {
            throw new BadInputException("it is an HTML page, not the file itself; download the raw file");
        }
    }

    /** For a format that starts with text. */
    public void refuseUtf16() throws IOException {
        if (UTF_16.matcher(head()).lookingAt()) {
            throw new BadInputException("it is UTF-16 text, as PowerShell and Notepad can write; save it as UTF-8");
        }
    }

    /** Refuses a header whose counts need more bytes than the file has, or than the limit allows. */
    public void requireRoomFor(double bytes, String counts) {
        if (size.isPresent() && bytes > size.getAsLong()) {
            throw new BadInputException("the file is truncated, or its header is wrong: " + size.getAsLong()
                    + " bytes are too short for " + counts);
        }
        requireWithinLimit((long) bytes);
    }

    /** The ordinary file that this one names, or its gzipped copy. Devices, pipes and network paths are not that. */
    public Optional<Path> neighbour(String name) {
        Optional<Path> found = find(path, name);
        found.ifPresent(neighbours::add);
        return found;
    }

    /** Notes a picture that this file, or one of its parts, names. Exporters often write their author's folder. */
    public void noteTexture(Path naming, String name) {
        String bare = name.replace("\"", "");
        Stream.of(bare, bare.replaceFirst(".*[/\\\\]", ""))
                .flatMap(spelling -> find(naming, spelling).stream())
                .forEach(textures::add);
    }

    public List<Path> textures() {
        return List.copyOf(textures);
    }

    private static Optional<Path> find(Path sibling, String name) {
        try {
            return Stream.ofNullable(FileNames.localPath(name))
                    .flatMap(local -> Stream.of(local, local + ".gz"))
                    .map(sibling::resolveSibling)
                    // The kernel's files pass for ordinary ones, and may never end, but they have no size.
                    .filter(other ->
                            Files.isRegularFile(other) && other.toFile().length() > 0)
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Undoes the escapes of a URI, and keeps a percent sign that starts none. */
    public static String unescape(String uri) {
        return URLDecoder.decode(
                uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** Those that {@link #neighbour} has found. */
    public List<Path> neighbours() {
        return List.copyOf(neighbours);
    }

    /** For a name that has no {@link #neighbour}. */
    public static String whyNotFound(String name) {
        return FileFaults.quote(name)
                + (FileNames.fitsLocale(name)
                        ? " is missing, empty or not an ordinary file"
                        : " cannot be opened: " + FileNames.LOCALE_FAULT);
    }

    public void note(String note) {
        notes.add(note);
    }

    public void noteAlphaTexture(String material) {
        alphaTextures.add(material);
    }

    public List<String> notes() {
        List<String> all = new ArrayList<>(notes.stream().limit(MOST_NOTES).toList());
        if (notes.size() > MOST_NOTES) {
            all.add("and " + (notes.size() - MOST_NOTES) + " more");
        }
        if (!alphaTextures.isEmpty()) {
            all.add("textures are not read, so the alpha that they give is left out of "
                    + alphaTextures.stream()
                            .limit(MOST_NOTES)
                            .map(FileFaults::quote)
                            .collect(Collectors.joining(", "))
                    + (alphaTextures.size() > MOST_NOTES ? " and other materials" : ""));
        }
        return all;
    }

    public static BadInputException truncated(String where) {
        return new BadInputException("the file is truncated: it ends " + where);
    }

    public static BadInputException noFaces(boolean hasVertices) {
        return new BadInputException(
                hasVertices ? "no faces, only points or lines; a point cloud needs meshing first" : "no faces");
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
