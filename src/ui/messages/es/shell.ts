export const shell = {
  'action.cancel': 'Cancelar',
  'action.close': 'Cerrar',
  'action.save': 'Guardar',
  'action.dismiss': 'Descartar',
  'action.retry': 'Reintentar',
  'action.clear': 'Borrar',

  'app.name': 'Sheaf',
  'app.pageTitle': '{page} · Sheaf',
  'app.sections': 'Secciones de {place}',
  'app.loading': 'Cargando…',
  'app.crashed': 'Sheaf no pudo mostrar esta página',
  'app.crashedAdvice': 'Su trabajo guardado está intacto. {message}',
  'app.reload': 'Recargar',
  'app.notFound': 'Esta página no existe',
  'app.notFoundAdvice': 'Puede que la dirección esté mal escrita o sea de otro proyecto.',

  'place.all': 'Apartados',
  'place.documents': 'Documentos',
  'place.annotate': 'Anotar',
  'place.vocabulary': 'Vocabulario',
  'place.quality': 'Calidad',
  'place.settings': 'Ajustes',
  'place.go': 'Ir a {place}',

  'project.switch': 'Proyecto: {name}',
  'project.new': 'Nuevo proyecto…',

  'commands.general': 'En todas partes',
  'commands.palette': 'Buscar un comando',
  'commands.all': 'Comandos',
  'commands.none': 'Ningún comando tiene ese nombre.',
  'commands.help': 'Atajos de teclado',
  'commands.helpNote':
    'Los atajos no actúan mientras escribe en un campo. Funcionan también en teclados franceses y árabes.',

  'history.undo': 'Deshacer',
  'history.redo': 'Rehacer',
  'history.undone':
    '{count, plural, =0 {Nada que deshacer} one {Deshecho: {label}} other {Deshecho: # decisiones}}',
  'history.redone':
    '{count, plural, =0 {Nada que rehacer} one {Rehecho: {label}} other {Rehecho: # decisiones}}',
  'history.notSaved': 'No se guardó. {message}',

  'jobs.all': 'Tareas en curso',
  'jobs.waiting': 'A la espera de otra tarea',
  'jobs.paused': 'En pausa',
  'jobs.underWay': 'En curso: {title}',
  'jobs.ended': 'Terminado: {title}',
  'jobs.pause': 'Pausar: {title}',
  'jobs.resume': 'Reanudar: {title}',
  'jobs.cancel': 'Cancelar: {title}',
  'jobs.dismiss': 'Descartar: {title}',

  'progress.of': '{done} de {total}',

  'settings.project': 'Proyecto',
  'settings.models': 'Modelos',
  'settings.endpoint': 'Punto de acceso SPARQL',
  'settings.projectName': 'Nombre del proyecto',
  'settings.labelLanguage': 'Mostrar los conceptos en',
  'settings.theme': 'Tema',
  'settings.theme.system': 'El del sistema',
  'settings.theme.light': 'Claro',
  'settings.theme.dark': 'Oscuro',
  'settings.delete': 'Eliminar este proyecto',
  'settings.deleteTitle': '¿Eliminar «{name}»?',
  'settings.deleteWarning':
    'Sus documentos y todas las decisiones se borrarán de este navegador. No se puede deshacer. Los vocabularios y los modelos se conservan.',

  'language.none': 'Sin idioma',
  'language.interface': 'Idioma de la interfaz',
  'language.modelMade': 'Traducción hecha por un modelo de lenguaje, sin revisión humana.',
  'language.notLoaded': 'No se pudo cargar ese idioma. Conéctese a la red y recargue la página.',

  'key.Space': 'Espacio',
  'key.Enter': 'Intro',
  'key.Shift': 'Mayús',
  'key.Backspace': 'Retroceso',
  'key.Delete': 'Supr',
};
