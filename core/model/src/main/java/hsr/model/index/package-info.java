/**
 * Ways to avoid arithmetic: finds boxes that meet, remembers recent answers, and recognises ties. It is internal:
 * plug-ins should not rely on it.
 */
@NullMarked
package hsr.model.index;

import org.jspecify.annotations.NullMarked;
