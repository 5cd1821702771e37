package hsr.io;

import hsr.model.BadInputException;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Reads an array from a {@code .npy}, {@code .npz} or {@code .png} file. {@code F.npz/NAME} is one array of several.
 */
public final class ArrayFiles {
    private static final String NPY = ".npy";
    private static final String NPZ = ".npz";
    private static final String PNG = ".png";

    private ArrayFiles() {}

    /** Whether its name says that it holds an array. */
    public static boolean isArray(Path path) {
        return Stream.of(NPY, NPZ, PNG).anyMatch(ending -> FileFaults.hasEnding(fileOf(path), ending));
    }

    /** The path itself; or the archive, if it names an array in one. */
    public static Path fileOf(Path path) {
        Path parent = path.getParent();
        return parent != null && FileFaults.hasEnding(parent, NPZ) && !Files.isDirectory(parent) ? parent : path;
    }

    /** Of an archive with several arrays, it takes the one with the usual name, unless the path names another. */
    public static NpyArray read(Path path, String usualName) {
        try (StoredArray array = open(path, usualName)) {
            return array.whole();
        }
    }

    /** The same, but the values of a NumPy file are left in it until they are asked for. */
    public static StoredArray open(Path path, String usualName) {
        Path file = fileOf(path);
        try {
            if (FileFaults.hasEnding(file, NPZ)) {
                return fromArchive(file, path, usualName);
            }
            ArrayBytes bytes =
                    FileFaults.hasEnding(file, PNG) ? fromPicture(file) : ArrayBytes.of(file, file.toString());
            return new StoredArray(bytes, file.toString());
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }

    /** Every array of a {@code .npz} file, by its name; empty for one of more bytes, or not of numbers. */
    public static Map<String, Optional<NpyArray>> smallArraysIn(Path file, int mostBytes) {
        Map<String, Optional<NpyArray>> arrays = new LinkedHashMap<>();
        try (ZipFile archive = openArchive(file)) {
            for (String name : namesIn(archive)) {
                ArrayBytes bytes =
                        new ArrayBytes.InArchive(file, Files.size(file), archive, archive.getEntry(name + NPY));
                arrays.put(
                        name,
                        numbersIn(bytes, name)
                                .filter(array -> bytes.mostBytes() <= mostBytes)
                                .map(StoredArray::whole));
            }
            return arrays;
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }

    private static Optional<StoredArray> numbersIn(ArrayBytes bytes, String name) {
        try {
            return Optional.of(new StoredArray(bytes, name));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static ZipFile openArchive(Path file) throws IOException {
        // ZipFile has no plain words for a file that cannot be opened.
        Files.newInputStream(file).close();
        try {
            return new ZipFile(file.toFile());
        } catch (IOException e) {
            throw ArrayBytes.InArchive.damaged(file, e);
        }
    }

    private static List<String> namesIn(ZipFile archive) {
        return archive.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(NPY))
                .map(name -> name.substring(0, name.length() - NPY.length()))
                .toList();
    }

    private static StoredArray fromArchive(Path file, Path path, String usualName) throws IOException {
        long fileBytes = Files.size(file);
        ZipFile archive = openArchive(file);
        try {
            List<String> names = namesIn(archive);
            String wanted =
                    !path.equals(file) ? path.getFileName().toString() : names.size() == 1 ? names.get(0) : usualName;
            if (!names.contains(wanted)) {
                throw new BadInputException(lackOf(wanted, names, file)).in(file);
            }
            return new StoredArray(
                    new ArrayBytes.InArchive(file, fileBytes, archive, archive.getEntry(wanted + NPY)),
                    file + "/" + FileFaults.printable(wanted));
        } catch (RuntimeException e) {
            archive.close();
            throw e;
        }
    }

    private static String lackOf(String wanted, List<String> names, Path file) {
        return names.isEmpty()
                ? "it holds no array; write it with numpy.savez"
                : "it has no array " + FileFaults.quote(wanted) + ", but "
                        + names.stream().limit(10).map(FileFaults::quote).collect(Collectors.joining(", "))
                        + "; name one, as in " + file + "/" + FileFaults.printable(names.get(0));
    }

    private static ArrayBytes fromPicture(Path file) throws IOException {
        Raster samples = Png.read(file).getRaster();
        if (samples.getNumBands() != 1) {
            throw new BadInputException("it has " + samples.getNumBands()
                            + " channels; save the values as one channel of 16 bits, not as colours")
                    .in(file);
        }
        int bytesEach = samples.getSampleModel().getSampleSize(0) > Byte.SIZE ? 2 : 1;
        NpyHeader header = new NpyHeader("<u" + bytesEach, List.of(samples.getHeight(), samples.getWidth()));
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        header.writeTo(start);
        if (header.dataBytes() + start.size() > NpyHeader.MOST_BYTES_AT_ONCE) {
            throw new BadInputException("its values are over the limit of 2 GiB for one frame").in(file);
        }
        ByteBuffer values = ByteBuffer.allocate(start.size() + header.dataBytesAtOnce())
                .order(header.byteOrder())
                .put(start.toByteArray());
        int[] row = new int[samples.getWidth()];
        for (int y = 0; y < samples.getHeight(); y++) {
            for (int value : samples.getSamples(0, y, row.length, 1, 0, row)) {
                if (bytesEach == 2) {
                    values.putShort((short) value);
                } else {
                    values.put((byte) value);
                }
            }
        }
        return new ArrayBytes.InMemory(values.array());
    }
}
