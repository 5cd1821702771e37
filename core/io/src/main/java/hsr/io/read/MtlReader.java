package hsr.io.read;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import hsr.model.FaceStyle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads colours and opacities from an OBJ file's material libraries. A fault in those is a note, never a refusal. */
final class MtlReader {
    private static final class Material {
        FaceStyle style = FaceStyle.PLAIN;
        boolean hasDissolve;
        double transparency;
        boolean hasAlphaTexture;
    }

    private static final int MOST_WORDS_OF_OPTIONS = 32;

    private final Source model;
    private final Set<String> libraries = new HashSet<>();
    private final Map<String, Material> materials = new HashMap<>();
    private Material current = new Material();

    MtlReader(Source model) {
        this.model = model;
    }

    /** The names are parted by spaces, unless all of them together are the name of one file. */
    void readLibraries(String names) {
        if (!libraries.add(names)) {
            return;
        }
        List<String> parts = find(names).isPresent() ? List.of(names) : List.of(names.split("(?i)(?<=\\.mtl\"?)\\s+"));
        for (String name : parts) {
            find(name)
                    .ifPresentOrElse(
                            this::readLibrary, () -> model.note("the material file " + Source.whyNotFound(name)));
        }
    }

    /** Exporters often write the folder that the file had on its author's machine. */
    private Optional<Path> find(String name) {
        String bare = name.replace("\"", "");
        int folderEnd = Math.max(bare.lastIndexOf('/'), bare.lastIndexOf('\\'));
        return model.neighbour(bare).or(() -> model.neighbour(bare.substring(folderEnd + 1)));
    }

    private void readLibrary(Path file) {
        current = new Material();
        try (Source library = Source.open(file, share -> {})) {
            library.refuseStandIns();
            library.refuseUtf16();
            Statements statements = new Statements(library.content(), 0);
            while (statements.nextStatement()) {
                readStatement(statements, file);
            }
        } catch (BadInputException e) {
            model.note(e.in(file).getMessage());
        } catch (IOException e) {
            model.note(FileFaults.of(file, e).getMessage());
        }
    }

    /** Options may come before the name, which may have spaces. */
    private void noteTexture(String rest, Path library) {
        for (int words = 1; words <= MOST_WORDS_OF_OPTIONS; words++) {
            String[] parts = rest.split("\\s+", words);
            model.noteTexture(library, parts[parts.length - 1]);
            if (parts.length < words) {
                return;
            }
        }
    }

    private void readStatement(Statements statements, Path file) {
        String keyword = statements.word().toLowerCase(Locale.ROOT);
        try {
            switch (keyword) {
                case "newmtl" -> {
                    current = new Material();
                    materials.put(statements.name(), current);
                }
                case "kd" -> readColour(statements);
                case "d" -> {
                    current.style = current.style.withOpacity(Colours.clamped(number(statements)));
                    current.hasDissolve = true;
                }

                case "tr" -> current.transparency = number(statements);
                default -> {
                    current.hasAlphaTexture |= keyword.equals("map_d");
                    if (keyword.matches("map_\\w+|bump|disp|decal|refl|norm")) {
                        noteTexture(statements.name(), file);
                    }
                }
            }
        } catch (BadInputException e) {
            model.note(file + ": line " + statements.line() + ": " + e.getMessage() + "; the statement is passed over");
        }
    }

    private void readColour(Statements statements) {
        double[] rgb = new double[3];
        int count = statements.numbers(rgb);
        if (count != 1 && count != 3) {
            throw new BadInputException("Kd needs 1 or 3 numbers");
        }
        current.style = current.style.withColour(Colours.packed(rgb[0], rgb[1 % count], rgb[2 % count]));
    }

    private static double number(Statements statements) {
        if (!statements.nextWord() || (statements.is("-halo") && !statements.nextWord())) {
            throw new BadInputException("a number is missing");
        }
        return statements.number();
    }

    FaceStyle styleOf(String name) {
        Material material = materials.get(name);
        if (material == null) {
            return FaceStyle.PLAIN;
        }
        if (material.hasAlphaTexture) {
            model.noteAlphaTexture(name);
        }
        // Exporters disagree about which way Tr runs, so d is believed before it; and nobody means an invisible
        // material.
        if (material.hasDissolve) {
            return material.style;
        }
        if (material.transparency == 1) {
            model.note("the material " + FileFaults.quote(name) + " has Tr 1 and no d, so it is taken as opaque");
            return material.style;
        }
        return material.style.withOpacity(1 - Colours.clamped(material.transparency));
    }
}
