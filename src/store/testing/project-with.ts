import { contentId } from '../../core/documents/document';
import { createProject } from '../projects';
import { documents, projects, revisions } from '../tables';

/** A new project that holds one English document for each text. */
export async function projectWith(...texts) {
  const project = { ...(await createProject('Test')), nextOrder: texts.length };
  const rows = [];
  for (const [order, text] of texts.entries()) {
    const id = contentId({ title: '', text });
    rows.push({
      project: project.id,
      id,
      revision: id,
      title: '',
      language: 'en',
      keywords: [],
      subjects: [],
      order,
    });
    await revisions.add({ project: project.id, document: id, id, title: '', text });
  }
  await documents.bulkAdd(rows);
  await projects.put(project);
  return { project, rows };
}
