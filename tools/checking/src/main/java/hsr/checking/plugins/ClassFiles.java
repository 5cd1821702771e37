package hsr.checking.plugins;

import hsr.io.FileFaults;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** The classes in a jar or a folder, and the texts in their constant pools, which name every class that they use. */
record ClassFiles(Set<String> classes, Set<String> constants) {
    /** A {@code CONSTANT_Utf8} entry: its tag, a length below 256, and its text up to the next entry's tag. */
    private static final Pattern CONSTANT = Pattern.compile("\\x01\\x00.([^\\x00-\\x1f]+)", Pattern.DOTALL);

    static ClassFiles in(Path place) {
        ClassFiles found = new ClassFiles(new HashSet<>(), new HashSet<>());
        try (FileSystem jar = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place)) {
            found.addAll(jar == null ? place : jar.getPath("/"));
        } catch (ZipException | ProviderNotFoundException e) {
            // A class loader finds nothing in it either.
        } catch (IOException e) {
            throw FileFaults.of(place, e);
        }
        return found;
    }

    private void addAll(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file :
                    files.filter(any -> any.toString().endsWith(".class")).toList()) {
                classes.add(dotted(root.relativize(file).toString().replaceFirst("\\.class$", "")));
                CONSTANT.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .results()
                        .forEach(constant -> constants.add(dotted(constant.group(1))));
            }
        }
    }

    private static String dotted(String name) {
        return name.replace('/', '.').replace('\\', '.');
    }

    /** Whether these name a class that they lack and the others have. */
    boolean need(ClassFiles others) {
        return others.classes.stream().anyMatch(name -> constants.contains(name) && !classes.contains(name));
    }
}
