package hsr.programs;

import hsr.io.NpyArray;
import org.jspecify.annotations.Nullable;

/** What a program made of one view: ids, depths or both, as it stored them. */
public record Images(@Nullable NpyArray ids, @Nullable NpyArray depths) {}
