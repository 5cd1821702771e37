package hsr.io.camera;

import hsr.io.FileNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the photographs, depth maps and masks that belong to a camera file. None of them need exist. */
final class DataFiles {
    private static final List<String> ENDINGS = List.of("", ".png", ".PNG", ".jpg", ".JPG", ".jpeg", ".exr");
    private static final Pattern IMAGE_FOLDER = Pattern.compile("(?i)(images?|input|photos)(_\\d+)?");

    /** COLMAP's model lies as deep as {@code colmap/sparse/0} under the folder that has its images. */
    private static final int MOST_FOLDERS_UP = 4;

    /** Where COLMAP's {@code project.ini} and Gaussian splatting's {@code cfg_args} say that the images are. */
    private static final Pattern SETTING = Pattern.compile("(?m)(?:^image_path=|source_path=')([^'\\r\\n]+)");

    private DataFiles() {}

    /** A link to a camera file may lie far from its photographs. */
    static Stream<Path> placesOf(Path source) {
        try {
            return Stream.of(source.toAbsolutePath(), source.toRealPath()).distinct();
        } catch (IOException e) {
            return Stream.of(source);
        }
    }

    static Stream<String> withEndings(String name) {
        return ENDINGS.stream().map(ending -> name + ending);
    }

    /** Paths from a file's own folder, and their smaller copies in {@code images_2} and the like. */
    static Stream<Path> namedBy(Path file, Stream<String> names) {
        return names.distinct().flatMap(name -> resolve(folderOf(file), name)).flatMap(DataFiles::withSmallerCopies);
    }

    private static Stream<Path> withSmallerCopies(Path image) {
        Path folder = image.getParent();
        return folder == null
                ? Stream.of(image)
                : Stream.of("", "_2", "_4", "_8", "_16")
                        .map(suffix ->
                                Path.of(folder + suffix, image.getFileName().toString()));
    }

    /** Images that a file names without their folder. That is looked for where its program keeps it. */
    static Stream<Path> imagesNear(Path file, List<String> images) {
        List<Path> above = Stream.iterate(folderOf(file), Objects::nonNull, Path::getParent)
                .limit(MOST_FOLDERS_UP)
                .toList();
        List<Path> stated = above.stream().flatMap(DataFiles::statedIn).toList();
        Stream<Path> usual = Stream.concat(above.stream(), stated.stream())
                .flatMap(FileNames::childrenOf)
                .filter(folder -> isNamed(folder, IMAGE_FOLDER));
        Stream<Path> holdingAll = above.stream()
                .filter(folder -> images.size() > 1
                        && images.stream()
                                .flatMap(name -> resolve(folder, name))
                                .allMatch(Files::exists));
        return Stream.of(stated.stream(), usual, holdingAll)
                .flatMap(folders -> folders)
                .flatMap(folder ->
                        images.stream().flatMap(DataFiles::withEndings).flatMap(name -> resolve(folder, name)));
    }

    private static Stream<Path> statedIn(Path folder) {
        return Stream.of("project.ini", "cfg_args")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .flatMap(settings -> SETTING.matcher(textOf(settings)).results())
                .flatMap(setting -> resolve(folder, setting.group(1)));
    }

    private static String textOf(Path settings) {
        try {
            return new String(Files.readAllBytes(settings), StandardCharsets.UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    /** All that is in those folders of a data set which its format gives a meaning. */
    static Stream<Path> inFolders(Path dataSet, Pattern names) {
        return FileNames.childrenOf(dataSet)
                .filter(folder -> isNamed(folder, names))
                .flatMap(FileNames::childrenOf);
    }

    static Path folderOf(Path file) {
        return file.toAbsolutePath().normalize().resolveSibling("");
    }

    private static boolean isNamed(Path folder, Pattern names) {
        return names.matcher(String.valueOf(folder.getFileName())).matches();
    }

    private static Stream<Path> resolve(Path folder, String name) {
        try {
            return Stream.ofNullable(FileNames.localPath(name)).map(folder::resolve);
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }
}
