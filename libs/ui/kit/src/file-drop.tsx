import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './file-drop.module.css';

export interface FileDropProps {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Takes files by drop, tap or keyboard. */
export function FileDrop({ label, hint, multiple, onFiles }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <label
      className={styles.drop}
      data-over={over || undefined}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onFiles([...event.dataTransfer.files]);
      }}
    >
      <FileUp />
      <strong>{label}</strong>
      <span>{hint}</span>
      <input
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
