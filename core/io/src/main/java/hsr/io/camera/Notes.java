package hsr.io.camera;

import hsr.io.FileFaults;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a user should know of a camera file. Each note is given once, however many frames give rise to it. */
final class Notes {
    private static final int MOST_KEYS = 8;

    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<String> unusedKeys = new LinkedHashSet<>();

    void add(String note) {
        notes.add(note);
    }

    void addUnusedKey(String path) {
        unusedKeys.add(path);
    }

    List<String> toList() {
        List<String> all = new ArrayList<>(notes);
        if (!unusedKeys.isEmpty()) {
            all.add("unknown keys, which are not used: "
                    + unusedKeys.stream()
                            .limit(MOST_KEYS)
                            .map(FileFaults::quote)
                            .collect(Collectors.joining(", "))
                    + (unusedKeys.size() > MOST_KEYS ? " and " + (unusedKeys.size() - MOST_KEYS) + " more" : ""));
        }
        return all;
    }
}
